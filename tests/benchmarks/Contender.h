#pragma once

#include <rostrum/core/Threads.h>

#include <string_view>

#include "painters/Painter.h"

namespace rostrum::bench {

inline constexpr std::string_view Ours = "rostrum";

struct RendererKind {
    std::string_view Name;
    std::function<std::unique_ptr<Painter>(PixelView target, int threads)> MakePainter;
    bool Banded;  ///< Each thread gets a painter and a band of the frame, in place of the renderer's own threads.
    double Tolerance = 2;  ///< By how much, of 255, its picture may differ on average from the first renderer's.
};

/// Those that this build has, Rostrum first.
std::vector<RendererKind> ListRenderers(int threads);

/// One renderer, ready to draw one scene on some number of threads.
class Contender {
public:
    /// Nothing if the renderer cannot draw the scene. `workload` and `target` must outlive the result.
    static std::unique_ptr<Contender> Make(const RendererKind& kind, const Workload& workload, Image& target,
                                           int threads);

    Contender(const Workload& workload, int bands) : m_workload(workload), m_pool(MakeThreadPool({.Threads = bands})) {}

    /// Draws one frame, and returns the milliseconds that it took.
    double Draw(int frame);

private:
    const Workload& m_workload;
    std::vector<std::pair<Region, std::unique_ptr<Painter>>> m_bands;
    std::shared_ptr<Executor> m_pool;
};

}  // namespace rostrum::bench
