package dumbo.cli;

import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.StoredResult;
import dumbo.request.Option;
import dumbo.request.Problem;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** A command that gives a result for each of its files, in words or as JSON. */
abstract class PerFileCommand extends GridCommand {
  /** What is done with one file. */
  interface Work {
    Solution on(String file, byte[] input) throws Problem;
  }

  /** Whether each line begins with its file's name, since there may be several files. */
  private boolean namesFiles;

  @CommandLine.Option(
      names = "--steps",
      paramLabel = "N",
      description = "How many steps part 1 counts (default: 100).")
  void steps(String value) {
    put(Option.STEPS, value);
  }

  @CommandLine.Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "How far to look for part 2 (default: 10000000, and less for a large grid).")
  void maxSteps(String value) {
    put(Option.MAX_STEPS, value);
  }

  /** The lines that tell a solution in words. Any notes are told at once. */
  abstract List<String> words(String file, Solution solution);

  /** Works through files and folders. A bad file does not stop the rest. */
  void forEachFile(List<String> paths, Work work) throws IOException {
    List<String> files =
        paths.stream().flatMap(path -> Folders.filesAt(path, false).stream()).toList();
    namesFiles = files.size() > 1 || !files.equals(paths);
    for (int i = 0; i < files.size(); i++) {
      progress.begin("File", i + 1, files.size());
      Result result;
      try {
        result = work.on(files.get(i), console.read(files.get(i)));
      } catch (Problem problem) {
        result = new Refusal(problem);
      }
      show(files.get(i), result);
    }
  }

  void printLine(String file, String line) throws IOException {
    console.print((namesFiles ? Quote.printable(file) + ": " : "") + line + "\n");
  }

  void show(String file, Result result) throws IOException {
    if (result instanceof Refusal) {
      status = Main.REFUSED;
    }
    if (!json || console.outIsTerminal()) {
      progress.erase();
    }
    if (json) {
      console.print(new StoredResult(result, file).toJson() + "\n");
    } else if (result instanceof Solution solution) {
      for (String line : words(file, solution)) {
        printLine(file, line);
      }
    } else if (result instanceof Refusal refusal) {
      console.tell(file + ": " + refusal.problem().detail());
    }
  }
}
