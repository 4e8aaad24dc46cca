// The inner loops, built once for each kind of CPU. Every kernel gives the same results, bit for bit.
#pragma once

#include "kernels/tile.hpp"

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace gridsolve {

/// One word for each axis: the row, the anti-diagonal, the column and the diagonal.
struct alignas(32) AxisWords {
    std::array<Word, 4> words;
};

/// Forward is reading order. Rays that run east or to the next row travel forward.
enum class Heading : std::uint8_t { forward, backward };
constexpr Heading reversed(Heading heading) {
    return heading == Heading::forward ? Heading::backward : Heading::forward;
}
/// A tile that comes after every real one.
constexpr TileIndex beyond_all(Heading heading) {
    return heading == Heading::forward ? std::numeric_limits<TileIndex>::max() : -1;
}

/// Two words whose union is what counts. Merging them can wait until others are merged with them.
using WordHalves = std::array<Word, 2>;

struct alignas(32) FrontierTile {
    /// What the frontier's rays reach in one heading: half of the next level. It may include the frontier.
    WordHalves half_reached;
    /// Reached in the last level.
    Word frontier;
    TileIndex tile;
};

/// The direction masks of rays that are bound for a tile of the next band: one of a ring of such entries.
struct WaitingRays {
    AxisWords old_rays;
    AxisWords new_rays;
    WaitingRays* next;
    TileIndex tile;
};

/// One pass over a frontier on sheared tiles. It finishes a level with the rays of its heading, and at once sends
/// that level's own rays the same way. The next pass runs the other way, so each level costs one pass.
struct Sweep {
    /// All ones for each axis on which the frontier sends rays, and on which the level that it gains does.
    AxisWords old_axes;
    AxisWords new_axes;
    TileIndex below;
    Word* unseen;
    const Word* unseen_by_other_end;
    /// The next tile to visit. The rest lie at lower addresses, down to one that is beyond_all(heading).
    const FrontierTile* input;
    /// Filled upwards in the order of the visits, and so ready for the next sweep. It needs one spare entry.
    FrontierTile* output;
    /// A ring of more than `below + 2` entries.
    WaitingRays* ring;
};

struct SweepResult {
    std::size_t tiles = 0;
    /// Cells that the other end has reached too. If there are any, the sweep stopped at their tile.
    TileCells met{0, 0};
};

/// The characters of a clean row. A mark that is not expected is given as `floor`.
struct RowGlyphs {
    char floor;
    char wall;
    char start;
    char goal;
};

/// Clean rows of text to be turned into Grid words.
struct RowPacking {
    /// pack_rows may read this many bytes past `end`.
    static constexpr std::size_t overread = 64;

    const char* text;
    const char* end;
    Word* words;
    RowGlyphs glyphs;
    Coord cols;
    Coord row;
    Coord end_row;
    std::optional<Cell> start{};
    std::optional<Cell> goal{};
    /// If it is set, the cells of the characters that it allows are floor, and go into `others`.
    const std::array<bool, 256>* allowed = nullptr;
    std::vector<Cell>* others = nullptr;
};

// These are built for any CPU, so that no kernel has its own copy of a vector's code.
void note_other(RowPacking& job, Cell cell);
void forget_others(RowPacking& job, Coord row);

/// A bit for each character that is the floor glyph, and each that is the wall glyph.
struct GlyphMatches {
    Word floor = 0;
    Word wall = 0;
};

struct Kernel {
    SweepResult (*sweep_forward)(const Sweep& sweep);
    SweepResult (*sweep_backward)(const Sweep& sweep);
    /// The fewest slides on a board that is one plain tile, or nothing. The ends differ.
    std::optional<Moves> (*slide_in_tile)(const AxisWords& axes, Word floor, Word from, Word to);
    /// Advances `text`, `words` and `row` over whole rows that end in LF or CRLF. It stops before the first row that
    /// holds anything else, or repeats a mark.
    void (*pack_rows)(RowPacking& packing);
};

/// The one that GRIDSOLVE_KERNEL names, or else the fastest. Throws std::invalid_argument for one that cannot run.
const Kernel& active_kernel();
std::string_view active_kernel_name();
/// `avx2 or portable`
std::string kernel_names();

}  // namespace gridsolve
