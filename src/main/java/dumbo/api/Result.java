package dumbo.api;

/** What solving an input comes to: a solution or a refusal. */
public sealed interface Result extends Document permits Solution, Refusal {
  /** What the log may say of it. */
  Summary summary();
}
