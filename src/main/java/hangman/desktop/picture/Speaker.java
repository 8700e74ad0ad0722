package hangman.desktop.picture;

import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays tunes on a thread of its own, so that a slow or missing sound device delays nothing. */
public final class Speaker {
  /** Only the latest tune waits, so that quick typing does not leave the sound behind. */
  private static final Executor PLAYER =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(1),
          task -> {
            Thread thread = new Thread(task, "hangman-sound");
            thread.setDaemon(true);
            return thread;
          },
          new ThreadPoolExecutor.DiscardOldestPolicy());

  private Speaker() {}

  /** Plays a tune, if sound is on. */
  public static void play(Tune tune, Preferences preferences) {
    if (preferences.get(Setting.SOUND)) {
      PLAYER.execute(() -> send(tune));
    }
  }

  private static void send(Tune tune) {
    AudioFormat format = new AudioFormat(Tune.SAMPLES_A_SECOND, Short.SIZE, 1, true, true);
    try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
      byte[] samples = tune.samples();
      line.open(format);
      line.start();
      line.write(samples, 0, samples.length);
      line.drain();
    } catch (LineUnavailableException
        | IllegalArgumentException
        | SecurityException
        | LinkageError noDevice) {
      // Silence is the right result. A device that is plugged in later is found by the next tune.
    }
  }
}
