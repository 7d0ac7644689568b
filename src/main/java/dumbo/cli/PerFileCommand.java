package dumbo.cli;

import dumbo.api.Refusal;
import dumbo.api.Result;
import dumbo.api.Solution;
import dumbo.api.StoredResult;
import dumbo.engine.Watch;
import dumbo.request.Problem;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;

/** A command that gives a result for each of its files, in words or as JSON. */
abstract class PerFileCommand implements Callable<Integer>, IExitCodeGenerator {
  /** What is done with one file. */
  interface Work {
    Solution on(byte[] input, Watch watch) throws Problem;
  }

  final Console console;
  final Progress progress;
  int status = Main.ANSWERED;

  @Mixin final Flags.Solving flags = new Flags.Solving();

  PerFileCommand(Console console) {
    this.console = console;
    progress = new Progress(console, System::nanoTime);
  }

  /** The lines that tell a solution in words. Any notes on its check are told at once. */
  abstract List<String> words(String file, Solution solution);

  /** Works through files and folders. A bad file does not stop the rest. */
  void forEachFile(List<String> paths, Work work) throws IOException {
    List<String> files =
        paths.stream().flatMap(path -> Folders.filesAt(path, false).stream()).toList();
    for (int i = 0; i < files.size(); i++) {
      progress.file(i + 1, files.size());
      Result result;
      try {
        result = work.on(console.read(files.get(i)), progress);
      } catch (Problem problem) {
        result = new Refusal(problem);
      }
      show(files.get(i), result, files.size() > 1 || !files.equals(paths));
    }
    progress.erase();
  }

  void show(String file, Result result, boolean withName) throws IOException {
    status = result instanceof Refusal ? Main.REFUSED : status;
    if (!flags.json || console.outIsTerminal()) {
      progress.erase();
    }
    if (flags.json) {
      console.print(new StoredResult(result, null, file, null).toJson() + "\n");
    } else if (result instanceof Solution solution) {
      console.tellNotes(file, solution.notes());
      for (String line : words(file, solution)) {
        console.print((withName ? Quote.printable(file) + ": " : "") + line + "\n");
      }
    } else if (result instanceof Refusal refusal) {
      console.tell(file + ": " + refusal.problem().detail());
    }
  }

  @Override
  public int getExitCode() {
    return status;
  }
}
