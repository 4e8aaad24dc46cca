#include "solve/answerer.hpp"

#include "io/file_source.hpp"
#include "io/stopwatch.hpp"
#include "read/picture_board.hpp"
#include "read/strict.hpp"
#include "solve/board_batch.hpp"
#include "solve/pair_batch.hpp"

namespace gridsolve::app {
namespace {

/// An open input, and the reader that its first bytes call for: one of `boards` and `pairs`.
struct OpenInput {
    OpenInput(const std::string& path, const Settings& settings) : source(path), buffer(source) {
        const ReadOptions& options = settings.read;
        const bool is_knight = options.problem == Problem::knight;
        if (settings.strict && is_knight) {
            pairs = open_strict_pairs(buffer);
        } else if (settings.strict) {
            boards = open_strict_boards(buffer, options.problem);
        } else if (buffer.opening().starts_with(png_signature)) {
            boards = std::make_unique<PictureBoard>(buffer, options);
        } else {
            LineReader& text = lines.emplace(buffer, options.alphabet.all());
            const bool needs_board = options.from || options.to || settings.queries || !options.alphabet.all().empty();
            if (is_knight && !needs_board && (settings.has_board_option || !holds_boards(text))) {
                pairs = std::make_unique<TextPairs>(text, settings.open_board.size());
            } else {
                boards = open_text_boards(text, options);
            }
        }
        if (boards && settings.has_board_option)
            throw InputError({}, "--board is for pairs of squares, but this input is a picture");
    }

    FileSource source;
    InputBuffer buffer;
    std::optional<LineReader> lines;
    std::unique_ptr<BoardReader> boards;
    std::unique_ptr<PairReader> pairs;
};

}  // namespace

Reporter Answerer::reporter_for(const std::string& path, bool for_pairs) const {
    ReportFormat format = settings_->format;
    if (for_pairs && settings_->prefers_sentence) format.style = AnswerStyle::sentence;
    if (path != standard_input) format.file = path;
    return {*settings_, std::move(format), images_};
}

void Answerer::answer_file(const std::string& path) {
    try {
        naming_file(path, [&] {
            const Stopwatch opening;
            Pipeline pipeline(settings_->threads, print_, totals_);
            OpenInput input(path, *settings_);
            input.source.on_stall([&pipeline] { pipeline.on_stall(); });
            totals_.read_seconds += opening.seconds();
            if (settings_->queries) return answer_queries(path, *input.boards, pipeline);
            if (input.boards) return answer_boards(path, *input.boards, pipeline);
            const Reporter reporter = reporter_for(path, true);
            PairBatch::Input shared{path, input.pairs.get(), &reporter, CaseFilter(settings_->only_case)};
            pipeline.run([&shared] { return std::make_unique<KnightBatch>(shared); });
        });
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(in_file(path, InputError({}, "out of memory")));
    }
}

void Answerer::answer_boards(const std::string& path, BoardReader& reader, Pipeline& pipeline) {
    const Reporter reporter = reporter_for(path, false);
    BoardBatch::Input shared{path, &reader, &reporter, CaseFilter(settings_->only_case)};
    pipeline.run([&shared] { return std::make_unique<BoardBatch>(shared); });
}

void Answerer::answer_queries(const std::string& path, BoardReader& reader, Pipeline& pipeline) {
    const Stopwatch reading;
    BoardCase map;
    if (BoardCase extra; !reader.read(map) || reader.read(extra))
        throw InputError({}, "--queries works on one board, but this input has more");
    totals_.read_seconds += reading.seconds();
    Printed notice;
    if (!map.warning.empty()) add_warning(notice, path, {}, 1, map.warning);
    print_(notice);

    const Grid& grid = map.board.grid;
    const Stopwatch labelling;
    std::optional<Regions> regions;
    if (settings_->detail == Detail::reachable) {
        regions.emplace(grid, settings_->movement == Movement::eight_way ? Regions::Contact::sides_and_corners
                                                                         : Regions::Contact::sides);
    }
    totals_.solve_seconds += labelling.seconds();

    const std::string& queries = settings_->queries.value();
    naming_file(queries, [&] {
        FileSource source(queries);
        source.on_stall([&pipeline] { pipeline.on_stall(); });
        InputBuffer buffer(source);
        LineReader lines(buffer);
        TextPairs pairs(lines, grid.size());
        const Reporter reporter = reporter_for(path, false);
        PairBatch::Input shared{queries, &pairs, &reporter, CaseFilter(settings_->only_case)};
        pipeline.run([&] { return std::make_unique<QueryBatch>(shared, grid, regions ? &*regions : nullptr); });
    });
}

void Answerer::answer_pair(SquarePair pair) {
    if (CaseFilter filter(settings_->only_case); !filter.admit(1)) filter.check_end();
    const Stopwatch solving;
    Printed out;
    reporter_for(std::string(standard_input), true).answer(out, 1, pair, settings_->open_board);
    totals_ = {1, 0, solving.seconds()};
    print_(out);
}

}  // namespace gridsolve::app
