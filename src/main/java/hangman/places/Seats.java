package hangman.places;

import hangman.match.Keeper;
import hangman.match.MatchLog;
import hangman.match.MatchState;
import hangman.match.Services;
import hangman.settings.Place;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.store.Desk;
import hangman.store.Store;
import hangman.text.Messages;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One window's seats, each with the match that was left there. {@link #load} may be called on any
 * thread, and the rest on the one that owns the matches.
 */
public final class Seats {
  /** Where solo play is kept while a shortcut has chosen its words, beside the usual match. */
  private static final String SHORTCUT_FILE = "shortcut";

  private final Store store;
  private final Executor disk;
  private final Services services;
  private final Consumer<String> warn;
  private final Map<Place, Saved> loaded = new EnumMap<>(Place.class);
  private final Map<Place, Seat> seats = new EnumMap<>(Place.class);
  private @Nullable Desk desk;
  private String shortcutList = "";

  private static final class Saved {
    final Keeper keeper;
    @Nullable MatchLog log;

    Saved(Keeper keeper) {
      this.keeper = keeper;
    }
  }

  /** {@code warn} hears of a match that a newer version saved. */
  public Seats(Store store, Executor disk, Services services, Consumer<String> warn) {
    this.store = store;
    this.disk = disk;
    this.services = services;
    this.warn = warn;
  }

  /**
   * The place to open at: where the player last was, if a match waits there, and otherwise Play,
   * with its word dealt. It reads files.
   *
   * @param shortcut the list that a shortcut asked for, or empty
   */
  public synchronized Place prepare(Preferences preferences, String shortcut) {
    shortcutList = shortcut;
    Place last = preferences.get(Setting.PLACE);
    if (last != Place.PLAY && isWanted(saved(last).log)) {
      return last;
    }
    Saved solo = saved(Place.PLAY);
    MatchLog log = solo.log;
    if (log == null || !isWanted(log)) {
      solo.keeper.startAfresh();
      log = new MatchLog(Plans.solo(preferences));
      solo.log = log;
    }
    if (log.state().phase() == MatchState.Phase.SETTING) {
      log.add(services.supply().next(log.state()));
    }
    return Place.PLAY;
  }

  private boolean isWanted(@Nullable MatchLog log) {
    return log != null
        && (shortcutList.isEmpty() || log.state().plan().words().listId().equals(shortcutList));
  }

  /** Reads every place's match ahead of need. */
  public void load() {
    for (Place place : Place.values()) {
      saved(place);
    }
  }

  private synchronized Saved saved(Place place) {
    Saved saved = loaded.get(place);
    if (saved == null) {

      boolean aside = place == Place.PLAY && !shortcutList.isEmpty();
      saved =
          new Saved(new Keeper(desk().file(aside ? SHORTCUT_FILE : place.id()), store.history()));
      saved.log =
          saved.keeper.load(file -> warn.accept(Messages.get("match.newer", file))).orElse(null);
      loaded.put(place, saved);
    }
    return saved;
  }

  /** This window's desk. Taking it reads files. */
  public synchronized Desk desk() {
    if (desk == null) {
      desk = store.takeDesk();
    }
    return desk;
  }

  /** Has the matches on a list that was renamed go on with it. */
  public void followList(String id, String newId) {
    for (Place place : Place.values()) {
      at(place).followList(id, newId);
    }
  }

  public Seat at(Place place) {
    Seat seat = seats.get(place);
    if (seat == null) {
      Saved saved = saved(place);
      seat = new Seat(saved.keeper, disk, services);
      seats.put(place, seat);
      if (saved.log != null) {
        seat.resume(saved.log);
        saved.log = null;
      }
    }
    return seat;
  }

  /** For when the screens that were watching have been replaced. */
  public void forgetWatchers() {
    seats.values().forEach(Seat::forgetWatchers);
  }

  /** Stops every match, and frees the desk once all is saved. */
  public void close() {
    seats.values().forEach(Seat::close);
    disk.execute(this::leaveDesk);
  }

  private synchronized void leaveDesk() {
    if (desk != null) {
      desk.leave();
    }
  }
}
