#include "batch/image_series.hpp"

#include "draw/pictures.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "page/page.hpp"
#include "report/answer_lines.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve::app {

ImageSeries::ImageSeries(const std::string& path, std::vector<std::string> inputs, DerivedFiles& derived)
    : stem_(path.substr(0, path.rfind('.'))),
      extension_(path.substr(stem_.size())),
      inputs_(std::move(inputs)),
      derived_(&derived),
      is_page_(lower_case(extension_) == ".html") {
    if (!is_page_ && lower_case(extension_) != ".svg" && lower_case(extension_) != ".png") {
        throw std::invalid_argument("--image takes a name that ends in .svg, .png or .html, not " + excerpt(path));
    }
    check(path);
    if (is_page_) check_writable(path);
}

ImageSeries::~ImageSeries() = default;

void ImageSeries::check(const std::string& path) const {
    if (std::ranges::any_of(inputs_, [&path](const std::string& input) { return is_same_file(path, input); })) {
        throw std::invalid_argument(path + ": --image would overwrite the input; choose another name");
    }
}

void ImageSeries::write(const Scene& scene, std::int64_t number) const {
    const std::string path = stem_ + (number == 0 ? "" : "-" + std::to_string(number)) + extension_;
    check(path);
    auto file = std::make_unique<AtomicFile>(path);
    const auto encode = lower_case(extension_) == ".svg" ? write_svg : write_png;
    encode(scene, [&file](std::string_view bytes) { file->write(bytes); });
    if (number == 0) return file->commit();
    derived_->add(std::move(file));
}

void ImageSeries::add(Scene scene) {
    if (++count_ == 1) {
        first_ = std::move(scene);
        return;
    }
    finish(false);
    write(scene, count_);
}

void ImageSeries::add_to_page(View view, const ProblemSpec& problem, const std::string& source,
                              const std::string& name) {
    if (!page_) page_ = std::make_unique<Page>(problem);
    PageCase shown{source == standard_input ? name : source + ", " + name, {}};
    shown.views.push_back(std::move(view));
    page_->add(shown);
}

void ImageSeries::play(const Solved& solved, const Rules& rules, const ProblemSpec& problem,
                       const std::string& source) {
    View view =
        view_of(solved, rules, problem, [&problem](Solved shown) { return scene_for(std::move(shown), problem); });
    problem.wording_for(solved).append(view.answer, solved);
    add_to_page(std::move(view), problem, source, formatted("case {}", solved.number));
}

void ImageSeries::play(CaseSolver& solver, const std::string& source, std::int64_t number, std::int64_t answer) {
    add_to_page(view_of(solver), solver.problem(), source,
                answer > 1 ? formatted("case {}, answer {}", number, answer) : formatted("case {}", number));
}

void ImageSeries::finish(bool is_whole) {
    if (is_whole && page_ && !page_->is_empty()) write_file(stem_ + extension_, page_->html());
    if (const std::optional<Scene> scene = std::exchange(first_, std::nullopt)) write(*scene, is_whole ? 0 : 1);
}

}  // namespace gridsolve::app
