package hangman.desktop.print;

import hangman.desktop.kit.Exports;
import hangman.desktop.kit.Notices;
import hangman.desktop.kit.Workers;
import hangman.messages.Messages;
import hangman.store.SharedFiles;
import java.awt.Component;
import java.awt.print.PrinterAbortException;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.standard.MediaSizeName;

/** Sends pages to a printer, or to a file where there is none. */
public final class Printing {
  private final Workers thinking;
  private final Exports exports;
  private final Notices notices;

  public Printing(Workers thinking, Exports exports, Notices notices) {
    this.thinking = thinking;
    this.exports = exports;
    this.notices = notices;
  }

  void print(Component parent, Pages pages, String title) {
    // Looking for printers can take seconds.
    thinking.run(
        PrinterJob::getPrinterJob,
        job -> {
          if (job.getPrintService() == null) {
            exports.save(
                parent, "print.noPrinter", title + ".ps", file -> toPostScript(pages, file));
            return;
          }
          job.setJobName(title);
          job.setPageable(pages);
          if (job.printDialog()) {
            thinking.execute(() -> send(job));
          }
        });
  }

  private void send(PrinterJob job) {
    try {
      job.print();
    } catch (PrinterAbortException cancelled) {
      // The user knows.
    } catch (PrinterException e) {
      notices.post(
          Messages.get(
              "print.failed",
              Objects.requireNonNullElse(e.getMessage(), Messages.get("file.failed"))));
    }
  }

  public static void toPostScript(Pages pages, Path file) throws IOException {
    SharedFiles.replace(file, out -> toPostScript(pages, out));
  }

  private static void toPostScript(Pages pages, OutputStream out) throws IOException {
    try {
      PrinterJob job = PrinterJob.getPrinterJob();
      job.setPrintService(
          PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(out));
      job.setPageable(pages);
      job.print(
          new HashPrintRequestAttributeSet(
              pages.paper() == PaperSize.A4 ? MediaSizeName.ISO_A4 : MediaSizeName.NA_LETTER));
    } catch (PrinterException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
