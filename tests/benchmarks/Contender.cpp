#include "Contender.h"

#include <chrono>

namespace rostrum::bench {

std::vector<RendererKind> ListRenderers([[maybe_unused]] int threads) {
    std::vector<RendererKind> kinds{{Ours, MakeRostrumPainter, false}};
#ifdef ROSTRUM_HAS_BLEND2D
    kinds.push_back({"blend2d", MakeBlend2DPainter, false});
    if (threads > 1) kinds.push_back({"blend2d-bands", MakeBlend2DPainter, true});
#endif
#ifdef ROSTRUM_HAS_QT
    kinds.push_back({"qt", MakeQtPainter, true});
#endif
#ifdef ROSTRUM_HAS_CAIRO
    kinds.push_back({"cairo", MakeCairoPainter, true});
#endif
#ifdef ROSTRUM_HAS_MESA
    kinds.push_back({"llvmpipe", MakeMesaPainter, false});
#endif
#ifdef ROSTRUM_HAS_OPENCV
    kinds.push_back({"opencv-gaussian", MakeOpenCvGaussianPainter, false});
    kinds.push_back({"opencv-box", MakeOpenCvBoxPainter, true});
#endif
    kinds.push_back({"sdl2", MakeSdlPainter, true, 10});  // it moves every sprite onto whole pixels
    return kinds;
}

std::unique_ptr<Contender> Contender::Make(const RendererKind& kind, const Workload& workload, Image& target,
                                           int threads) {
    const bool prepared = kind.Name != Ours && !workload.PeerBatches.empty();
    const int height = target.GetHeight();
    const int bands = kind.Banded ? std::min(threads, height) : 1;
    auto contender = std::make_unique<Contender>(workload, bands);
    for (int band = 0; band < bands; ++band) {
        const int top = height * band / bands;
        const Region part{0, top, target.GetWidth(), height * (band + 1) / bands - top};
        auto painter = kind.MakePainter(target.GetView().Crop(part), kind.Banded ? 1 : threads);
        if (!painter->Load(prepared ? workload.PeerBatches : workload.Batches)) return nullptr;
        contender->m_bands.emplace_back(part, std::move(painter));
    }
    return contender;
}

double Contender::Draw(int frame) {
    const Camera2D camera = m_workload.GetCamera(frame);
    const auto start = std::chrono::steady_clock::now();
    m_pool->ForEach(static_cast<int>(m_bands.size()), [&](int band, int /*thread*/) {
        const auto& [part, painter] = m_bands[band];
        View view(camera, m_workload.Screen, part, frame);
        view.NeedsClearing = !m_workload.Covered;
        if (m_workload.Renews) painter->Renew();
        painter->Draw(view);
    });
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace rostrum::bench
