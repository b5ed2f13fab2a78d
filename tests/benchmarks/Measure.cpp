#include "Measure.h"

#include <fmt/format.h>
#include <malloc.h>
#include <rostrum/image/ImageFile.h>

namespace rostrum::bench {
namespace {

// Renderers take turns, so that a change in the machine's speed reaches all of them. A turn is several frames long,
// so that most frames find the caches as the renderer's own last frame left them.
constexpr int Turns = 5;
constexpr int PatientTurns = 12;  ///< A renderer that has used the time of so many gets no more than FewestFrames.
constexpr int FewestFrames = 3;

// Renderers differ in edges and filters, so pictures are compared by the mean colours of small squares.
constexpr int SquareSide = 12;

std::vector<double> GetSquareMeans(const Image& image) {
    const int columns = image.GetWidth() / SquareSide, rows = image.GetHeight() / SquareSide;
    std::vector<double> means(std::size_t{3} * columns * rows);
    for (int y = 0; y < rows * SquareSide; ++y)
        for (int x = 0; x < columns * SquareSide; ++x)
            for (int channel = 0; channel < 3; ++channel)
                means[3 * (y / SquareSide * columns + x / SquareSide) + channel] +=
                    (image.GetRow(y)[x] >> 8 * channel & 255) * (1.0 / (SquareSide * SquareSide));
    return means;
}

double GetMeanDifference(std::span<const double> a, std::span<const double> b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
    return sum / static_cast<double>(a.size());
}

double GetHeapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

struct Runner {
    std::string_view Name;
    std::unique_ptr<Contender> Drawing;
    double FirstMs = 0;
    std::vector<double> FrameMs = {};
    double TotalMs = 0;
};

void TakeTurn(Runner& runner, int turn, double turnMs, int framesWanted) {
    const double startMs = runner.TotalMs;
    const auto getFrames = [&] { return static_cast<int>(runner.FrameMs.size()); };
    const auto goesOn = [&] {
        if (framesWanted > 0) return getFrames() * Turns < framesWanted * (turn + 1);
        return runner.TotalMs - startMs < turnMs &&
               (runner.TotalMs < PatientTurns * turnMs || getFrames() < FewestFrames);
    };
    while (goesOn()) runner.TotalMs += runner.FrameMs.emplace_back(runner.Drawing->Draw(getFrames() + 1));
}

void Save(Image frame, const std::filesystem::path& file) {
    for (Pixel& pixel : frame.GetPixels()) pixel |= 0xFF000000;  // not every renderer keeps the alpha
    WritePng(frame, file);
}

}  // namespace

double GetPercentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

Measurement Measure(const std::string& scene, const Workload& workload, std::span<const RendererKind> kinds,
                    const Options& options) {
    Measurement measurement;
    Image frame(workload.Screen.Width, workload.Screen.Height);
    std::vector<Runner> runners;
    std::vector<double> expected;
    for (const RendererKind& kind : kinds) {
        std::ranges::fill(frame.GetPixels(), 0);
        Runner runner{kind.Name, Contender::Make(kind, workload, frame, options.Threads)};
        if (!runner.Drawing) continue;
        runner.FirstMs = runner.Drawing->Draw(0);
        if (!options.SaveFolder.empty()) Save(frame, fmt::format("{}/{}-{}.png", options.SaveFolder, scene, kind.Name));

        const std::vector<double> means = GetSquareMeans(frame);
        if (runners.empty()) expected = means;
        const double difference = GetMeanDifference(means, expected);
        if (difference <= kind.Tolerance + workload.Leeway)
            runners.push_back(std::move(runner));
        else
            measurement.Mismatches.push_back(
                fmt::format("{}: {} differs from {} by {:.1f}/255; look at them with --save", scene, kind.Name,
                            runners[0].Name, difference));
    }

    for (int turn = 0; turn < Turns; ++turn)
        for (Runner& runner : runners) TakeTurn(runner, turn, workload.TurnMs, options.Frames);

    for (Runner& runner : runners) {
        measurement.Results.push_back({scene, std::string(runner.Name), options.Threads,
                                       GetPercentile(runner.FrameMs, 50), GetPercentile(runner.FrameMs, 99),
                                       runner.FirstMs});
        const double megabytes = GetHeapMegabytes();
        runner.Drawing.reset();
        if (runner.Name == Ours) measurement.OurMegabytes = megabytes - GetHeapMegabytes();
    }
    return measurement;
}

}  // namespace rostrum::bench
