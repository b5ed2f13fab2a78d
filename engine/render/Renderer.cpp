#include <rostrum/render/Renderer.h>

#include "canvas/Recorder.h"
#include "core/Fail.h"
#include "raster/paint/Stamp.h"
#include "raster/paint/TextureLevels.h"
#include "render/tile/TilePainter.h"

namespace rostrum {

class Renderer::Pipeline {
public:
    explicit Pipeline(const RendererOptions& options) : m_executor(options.Threads.GetExecutor()) {
        for (int thread = 0; thread < m_executor->GetThreadCount(); ++thread)
            m_workers.push_back(std::make_unique<Worker>(options.Occlusion));
    }

    [[nodiscard]] int GetThreadCount() const { return m_executor->GetThreadCount(); }

    void Render(const DrawList& list, PixelView target) {
        m_unprepared.clear();
        for (const TextureUse& use : list.Textures)
            if (use.Picture->ReadyLevels <= use.DeepestLevel || (use.AsStamp && !use.Picture->AsStamp.Ready))
                m_unprepared.push_back(&use);
        m_executor->ForEach(static_cast<int>(m_unprepared.size()), [&](int index, int /*thread*/) {
            const TextureUse& use = *m_unprepared[index];
            PrepareTexture(*use.Picture, use.DeepestLevel);
            if (use.AsStamp) PrepareStamp(*use.Picture);
        });

        TriangleBins& triangles = m_bins.Triangles;
        triangles.Start(list);
        m_executor->ForEach(triangles.GetBatchCount(),
                            [&](int batch, int thread) { triangles.Fill(list, batch, m_workers[thread]->Assembler); });

        m_bins.Start(list, GetThreadCount());
        m_executor->ForEach(m_bins.GetBatchCount(), [&](int batch, int /*thread*/) { m_bins.Fill(list, batch); });

        // Any thread may get any tile, so each makes room for the fullest now, or a later frame might allocate.
        const std::size_t mostEntries = m_bins.Finish();
        for (const std::unique_ptr<Worker>& worker : m_workers) worker->Painter.MakeRoom(list, mostEntries);

        m_executor->ForEach(m_bins.GetTileCount(), [&](int tile, int thread) {
            m_workers[thread]->Painter.Paint(list, m_bins, tile, target);
        });
    }

private:
    struct Worker {
        explicit Worker(bool occlusion) : Painter(occlusion) {}

        TriangleAssembler Assembler;
        TilePainter Painter;
    };

    std::vector<const TextureUse*> m_unprepared;
    Bins m_bins;
    std::vector<std::unique_ptr<Worker>> m_workers;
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
