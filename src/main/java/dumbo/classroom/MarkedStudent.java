package dumbo.classroom;

import dumbo.engine.Answers;
import dumbo.input.Puzzle;

/** All that is known of a student before any row is reviewed. */
record MarkedStudent(String name, Puzzle puzzle, Answers expected, Work work, Marks marks) {}
