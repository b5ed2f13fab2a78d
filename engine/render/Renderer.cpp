// The renderer takes a draw list through its stages. Those that prepare the frame each run on all threads in turn;
// see PreparedFrame. Then any thread paints any tile, with no more waiting.
#include <rostrum/render/Renderer.h>

#include "canvas/Recorder.h"
#include "core/Fail.h"
#include "render/tile/TilePainter.h"

namespace rostrum {

class Renderer::Pipeline {
public:
    explicit Pipeline(const RendererOptions& options) : m_executor(options.Threads.GetExecutor()) {
        for (int thread = 0; thread < m_executor->GetThreadCount(); ++thread)
            m_painters.push_back(std::make_unique<TilePainter>(options.Occlusion));
    }

    [[nodiscard]] int GetThreadCount() const { return m_executor->GetThreadCount(); }

    void Render(const DrawList& list, PixelView target) {
        m_frame.Prepare(list, *m_executor);
        // Any thread may get any tile, so each reserves for the fullest now, or a later frame might allocate.
        for (const std::unique_ptr<TilePainter>& painter : m_painters)
            painter->Reserve(list, m_frame.Commands.GetMostEntries());
        m_executor->ForEach(m_frame.Grid.GetCount(),
                            [&](int tile, int thread) { m_painters[thread]->Paint(list, m_frame, tile, target); });
    }

private:
    PreparedFrame m_frame;
    std::vector<std::unique_ptr<TilePainter>> m_painters;  ///< One for each thread.
    std::shared_ptr<Executor> m_executor;
};

Renderer::Renderer(const RendererOptions& options) : m_pipeline(std::make_unique<Pipeline>(options)) {}
Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::Render(const Canvas& canvas, Image& image) { Render(canvas, image.GetView()); }

void Renderer::Render(const Canvas& canvas, PixelView target) {
    const DrawList& list = Recorder::GetFinishedList(canvas);
    if (target.Width != list.Width || target.Height != list.Height)
        Fail("cannot render a {} x {} canvas to {} x {} pixels; make both the same size", list.Width, list.Height,
             target.Width, target.Height);
    constexpr std::ptrdiff_t PixelBytes = sizeof(Pixel);
    if (target.Pixels == nullptr) Fail("cannot render to a null pointer; pass the address of the top left pixel");
    if (target.Stride % PixelBytes != 0 || std::abs(target.Stride) < target.Width * PixelBytes)
        Fail("cannot render rows of {} pixels with a stride of {}; give it in bytes, a multiple of 4 and at least {}",
             target.Width, target.Stride, target.Width * PixelBytes);
    if (list.CountCalls() > MaxCalls)
        Fail("cannot render {} calls in one frame; keep to {}", list.CountCalls(), MaxCalls);
    m_pipeline->Render(list, target);
}

Image Renderer::Render(const Canvas& canvas) {
    Image image(canvas.GetPixelWidth(), canvas.GetPixelHeight());
    Render(canvas, image);
    return image;
}

int Renderer::GetThreadCount() const { return m_pipeline->GetThreadCount(); }

}  // namespace rostrum
