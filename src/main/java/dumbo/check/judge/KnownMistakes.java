package dumbo.check.judge;

import dumbo.check.output.Part;

/** Tells whether a number is a typical wrong answer, which makes it more likely to be an answer. */
public interface KnownMistakes {
  /** Whether a program with one of the known mistakes gives this value for a part. */
  boolean give(Part part, long value);
}
