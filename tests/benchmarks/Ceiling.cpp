#include "Ceiling.h"

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "Measure.h"
#include "Report.h"
#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

class IdealCores final : public Executor {
public:
    struct Times {
        double TasksMs = 0;  ///< What the tasks really took, one after another.
        double IdealMs = 0;  ///< What their loops would have taken.
    };

    explicit IdealCores(int count) : m_busyMs(count) {}

    [[nodiscard]] int GetThreadCount() const override { return static_cast<int>(m_busyMs.size()); }

    void ForEach(int count, Body body) override {
        std::ranges::fill(m_busyMs, 0);
        for (int index = 0; index < count; ++index) {
            const auto core = std::ranges::min_element(m_busyMs);
            const auto start = std::chrono::steady_clock::now();
            body(index, static_cast<int>(core - m_busyMs.begin()));
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
            *core += taken.count();
            m_times.TasksMs += taken.count();
        }
        m_times.IdealMs += std::ranges::max(m_busyMs);
    }

    /// Since the last call.
    Times TakeTimes() { return std::exchange(m_times, {}); }

private:
    std::vector<double> m_busyMs;  ///< Of each core, in the present loop.
    Times m_times;
};

struct Modelled {
    double FrameMs = 0;
    double SerialMs = 0;  ///< The part that is in no loop, and so on the caller's thread.
};

/// The medians. On one core, the frame's is its real time.
Modelled Model(const Workload& workload, int coreCount, int framesWanted) {
    constexpr double EnoughMs = 300;
    constexpr int FewestFrames = 5;
    const auto cores = std::make_shared<IdealCores>(coreCount);
    const RendererKind kind{Ours, [&](PixelView target, int) { return MakeRostrumPainter(target, cores); }, false};
    Image target(workload.Screen.Width, workload.Screen.Height);
    const auto contender = Contender::Make(kind, workload, target, coreCount);
    contender->Draw(0);
    cores->TakeTimes();

    std::vector<double> frameMs;
    std::vector<double> serialMs;
    double totalMs = 0;
    for (int frame = 1; framesWanted > 0 ? frame <= framesWanted : totalMs < EnoughMs || frame <= FewestFrames;
         ++frame) {
        const double realMs = contender->Draw(frame);
        const IdealCores::Times times = cores->TakeTimes();
        serialMs.push_back(realMs - times.TasksMs);
        frameMs.push_back(serialMs.back() + times.IdealMs);
        totalMs += realMs;
    }
    return {GetPercentile(frameMs, 50), GetPercentile(serialMs, 50)};
}

}  // namespace

void ReportCeilings(std::span<const Recipe> scenes, const Options& options) {
    std::string table;
    const auto addLine = [&](const std::string& line) {
        table += line;
        fmt::print("{}", line);
        std::fflush(stdout);
    };
    addLine(
        fmt::format("| Scene | One thread (ms) | On {} ideal cores (ms) | Of which serial (ms) | Ceiling |\n"
                    "|---|--:|--:|--:|--:|\n",
                    options.IdealCores));
    for (const Recipe& scene : scenes) {
        try {
            Random random(options.Seed);
            const Workload workload = scene.Make(random);
            const double aloneMs = Model(workload, 1, options.Frames).FrameMs;
            const Modelled split = Model(workload, options.IdealCores, options.Frames);
            addLine(fmt::format("| `{}` | {} | {} | {} | {:.1f}× |\n", scene.Name, FormatMs(aloneMs),
                                FormatMs(split.FrameMs), FormatMs(split.SerialMs), aloneMs / split.FrameMs));
        } catch (const Unavailable& unavailable) {
            fmt::print(stderr, "{} skipped: {}\n", scene.Name, unavailable.Reason);
        }
    }
    if (!options.MarkdownFile.empty()) WriteText(table, options.MarkdownFile);
}

}  // namespace rostrum::bench
