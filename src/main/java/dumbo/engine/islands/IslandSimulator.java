package dumbo.engine.islands;

import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.util.Arrays;

/**
 * Simulates one island by itself, feeding it the recorded flashes of the sea cells around it, which
 * are its moat. {@link IslandFinder} defines these words. This is the plain simulation, with one
 * byte for each cell, in the smallest box that holds the island and its moat.
 */
final class IslandSimulator {
  /** The most cells in a box, which bounds the memory of a run. It holds a grid of 1000x1000. */
  private static final int LARGEST_BOX = 1 << 20;

  /** An island that breaks its moat only after so many steps is probably a wall that moves. */
  private static final int LATE_BREACH = 1024;

  /**
   * Such a wall gets this many cells of room at once, since each further breach would cost another
   * long run. It is no more than the margin of a {@link TileSnapshot}.
   */
  private static final int WALL_MARGIN = 8;

  /** Setting a cell up takes about as long as stepping it so many times. */
  private static final int SETUP_STEPS = 32;

  /**
   * The mask for the four bits (a nibble) that hold one phase's count of flashes. No cell has this
   * many neighbours, so the value also stands for "any count".
   */
  private static final int NIBBLE = 15;

  /** The island's cells, numbered as in {@link TileSnapshot}. */
  final int[] cells;

  /** For each phase and cell, the lowest energy with which the cell ever began that phase. */
  final byte[][] lowest;

  /** The energies in the box. Between steps, every place outside the island is 0. */
  private final byte[] box;

  private int step;
  private long flashes;
  private boolean breached;

  private final BeatRecording recording;
  private final WorkBudget budget;
  private final int stride;

  /** The grid's number for place 0 of the box. */
  private final int corner;

  /** Where each of the cells is in the box. */
  private final int[] places;

  /** The places that flash in this step. The entry after the last is overwritten freely. */
  private final int[] flashed;

  /** How many flashes each cell gets from the sea, with one nibble for each phase. */
  private final long[] fed;

  /** The places in the box that touch the island. */
  private final int[] moat;

  /**
   * For each place in the box, how many flashes it got from the island in the recording, with one
   * nibble for each phase.
   */
  private final long[] owed;

  /** The island around the loose cell {@code seed}, as it was when the recording began. */
  IslandSimulator(BeatRecording recording, int seed, WorkBudget budget) throws GiveUpException {
    this.recording = recording;
    this.budget = budget;
    cells = recording.islandAt(seed);
    budget.spend(SETUP_STEPS * cells.length);
    int width = recording.origin.width();
    int top = seed / width;
    int bottom = top;
    int left = seed % width;
    int right = left;
    for (int cell : cells) {
      top = Math.min(top, cell / width);
      bottom = Math.max(bottom, cell / width);
      left = Math.min(left, cell % width);
      right = Math.max(right, cell % width);
    }
    stride = right - left + 3;
    corner = (top - 1) * width + left - 1;
    if ((bottom - top + 3) * stride > LARGEST_BOX) {
      throw new GiveUpException();
    }
    box = new byte[(bottom - top + 3) * stride];
    places = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      places[i] = (cells[i] - corner) / width * stride + (cells[i] - corner) % width;
      box[places[i]] = recording.origin.energy(cells[i]);
    }
    flashed = new int[cells.length + 1];
    lowest = new byte[recording.beat()][cells.length];
    for (byte[] phase : lowest) {
      Arrays.fill(phase, Byte.MAX_VALUE);
    }
    fed = new long[cells.length];
    owed = new long[box.length];
    moat = digMoat(width);
  }

  /** Finds the cells of the moat, and fills in {@link #fed} and {@link #owed}. */
  private int[] digMoat(int width) {
    boolean[] known = new boolean[box.length];
    for (int place : places) {
      known[place] = true;
    }
    long[] rhythms = new long[box.length];
    int[] found = new int[box.length];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      long own = recording.rhythm(cells[i]);
      for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
          int place = places[i] + down * stride + across;
          if (!known[place]) {
            known[place] = true;
            found[count++] = place;
            rhythms[place] = recording.rhythm(cells[i] + down * width + across);
          }
          fed[i] += rhythms[place];
          owed[place] += own;
        }
      }
    }
    for (int j = 0; j < count; j++) {
      // Any count is accepted for a cell that flashes anyway, and for a place outside the grid.
      int place = found[j];
      owed[place] |= recording.sea.get(cellAt(place)) ? rhythms[place] * NIBBLE : -1;
    }
    return Arrays.copyOf(found, count);
  }

  private int cellAt(int place) {
    return corner + place / stride * recording.origin.width() + place % stride;
  }

  /** The number of steps taken. */
  int step() {
    return step;
  }

  /** The number of the island's flashes in those steps. */
  long flashes() {
    return flashes;
  }

  /** Whether the moat check has failed. The cells that failed it are now marked as loose. */
  boolean isBreached() {
    return breached;
  }

  /** The energies of the island's cells. They take far less room than the box of a thin island. */
  byte[] energies() {
    byte[] energies = new byte[places.length];
    for (int i = 0; i < places.length; i++) {
      energies[i] = box[places[i]];
    }
    return energies;
  }

  /** Writes the island's energies into a state of the whole grid. */
  void copyTo(TileSnapshot state) {
    for (int i = 0; i < cells.length; i++) {
      state.setEnergy(cells[i], box[places[i]]);
    }
  }

  void run(int steps) throws GiveUpException {
    for (int end = step + steps; step < end; step++) {
      budget.spend(cells.length);
      int phase = step % lowest.length;
      flashes += cascade(charge(phase));
      checkMoat(phase);
    }
  }

  /**
   * Begins a step: each cell gains 1, and 1 for each flash of the sea beside it. Lists the cells
   * that then flash in {@link #flashed}, and returns how many they are.
   */
  private int charge(int phase) {
    byte[] box = this.box;
    int[] places = this.places;
    long[] fed = this.fed;
    byte[] low = lowest[phase];
    int shift = 4 * phase;
    int count = 0;
    for (int i = 0; i < places.length; i++) {
      int place = places[i];
      int energy = box[place];
      if (energy < low[i]) {
        low[i] = (byte) energy;
      }
      energy += 1 + ((int) (fed[i] >>> shift) & NIBBLE);
      box[place] = (byte) energy;
      flashed[count] = place;
      count += energy > 9 ? 1 : 0;
    }
    return count;
  }

  /**
   * Spreads the listed flashes until no more follow, and returns how many there were in all. A
   * place in the moat starts at 0 and gains 8 at most, so it never flashes here.
   */
  private int cascade(int count) {
    byte[] box = this.box;
    int[] flashed = this.flashed;
    for (int next = 0; next < count; next++) {
      int place = flashed[next];
      count = feed(box, place - stride - 1, flashed, count);
      count = feed(box, place - stride, flashed, count);
      count = feed(box, place - stride + 1, flashed, count);
      count = feed(box, place - 1, flashed, count);
      count = feed(box, place + 1, flashed, count);
      count = feed(box, place + stride - 1, flashed, count);
      count = feed(box, place + stride, flashed, count);
      count = feed(box, place + stride + 1, flashed, count);
    }
    for (int i = 0; i < count; i++) {
      box[flashed[i]] = 0;
    }
    return count;
  }

  /**
   * Gives one cell 1, and lists it if it flashes. This is small enough for C1 to inline. It has no
   * branch, since the processor cannot predict which cells flash.
   */
  private static int feed(byte[] box, int place, int[] flashed, int count) {
    flashed[count] = place;
    return count + (++box[place] == 10 ? 1 : 0);
  }

  private void checkMoat(int phase) {
    byte[] box = this.box;
    long[] owed = this.owed;
    int shift = 4 * phase;
    for (int place : moat) {
      int due = (int) (owed[place] >>> shift) & NIBBLE;
      if (box[place] != due && due != NIBBLE) {
        recording.loosenAround(cellAt(place), step < LATE_BREACH ? 0 : WALL_MARGIN);
        breached = true;
      }
      box[place] = 0;
    }
  }
}
