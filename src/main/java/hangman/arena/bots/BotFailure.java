package hangman.arena.bots;

/** Thrown in place of an answer. The bot has been ended by then. */
public final class BotFailure extends RuntimeException {
  private final transient Fault fault;
  private final boolean flooding;

  BotFailure(Fault fault, boolean flooding) {
    super(fault.kind().name());
    this.fault = fault;
    this.flooding = flooding;
  }

  /** What was wrong with the answer. */
  public Fault fault() {
    return fault;
  }

  /** As {@link #fault}, unless the wrong answer was only the start of a flood. */
  public Fault cause() {
    return flooding
        ? new Fault(Fault.FaultKind.FLOODED, fault.board(), fault.detail(), fault.errors())
        : fault;
  }
}
