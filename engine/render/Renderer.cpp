// The renderer takes a draw list through its stages. Those that prepare the frame each run on all threads in turn;
// see PreparedFrame. Then any thread paints any tile, with no more waiting.
#include <rostrum/render/Renderer.h>

#include "canvas/Recorder.h"
#include "core/Fail.h"
#include "render/Effects.h"
#include "render/tile/TilePainter.h"
#include "render/tile/WholeBoxes.h"

namespace rostrum {
namespace {

/// Whether a frame, such as an icon's, is done in less time than it takes to start a thread or to wake one. Meshes and
/// long paths can be slow in any number of pixels.
bool IsTooQuickToShare(const DrawList& list) {
    constexpr std::uint64_t FewPixels = 1 << 18;         // some tens of microseconds
    const std::uint64_t layers = list.CountCalls() + 1;  // at worst, each call covers the background
    if (layers * list.Width * list.Height > FewPixels || !list.Triangles.Commands.empty()) return false;
    const auto isShort = [&](const OutlineSource& outline) { return list.CountParts(outline) == 1; };
    return std::ranges::all_of(list.Outlines, isShort);
}

/// A small picture has too few tiles to keep many threads busy, so each tile is then cut into this many slices. A shape
/// that several slices share is set up by each, so there are no more than needed.
int ChooseSliceCount(int tileCount, int threadCount) {
    constexpr int TasksPerThread = 3;
    constexpr int MostSlices = 8;
    return threadCount == 1 ? 1 : std::min(DivideUp(TasksPerThread * threadCount, tileCount), MostSlices);
}

}  // namespace

class Renderer::Pipeline {
public:
    explicit Pipeline(const RendererOptions& options)
        : m_takesShortcuts(options.Occlusion), m_executor(options.Threads.GetExecutor()) {}

    [[nodiscard]] int GetThreadCount() const { return m_executor->GetThreadCount(); }

    void Render(const DrawList& list, std::span<const std::unique_ptr<EffectPass>> passes, PixelView target, int top) {
        // A pass comes after the one that it lies in, and has to be rendered before it.
        m_effects.StartFrame(passes.size());
        for (std::size_t index = passes.size(); index > 0; --index) RenderPass(*passes[index - 1], index - 1);

        Executor& executor = ChooseExecutor(list);
        Prepare(list, executor);
        const TileGrid& grid = m_frame.Grid;
        const int firstTile = top / TileHeight * grid.Columns;
        const int tileCount = DivideUp(target.Height, TileHeight) * grid.Columns;
        const int slices = ChooseSliceCount(tileCount, executor.GetThreadCount());
        executor.ForEach(tileCount * slices, [&](int index, int thread) {
            const TileTask task = GetTask(firstTile * slices + index, slices);
            if (task.Slice.IsEmpty()) return;
            m_painters[thread]->Paint(list, m_frame, task, target.Crop(ToRegion(task.Pixels.Moved(0, -top))));
        });
    }

private:
    [[nodiscard]] Executor& ChooseExecutor(const DrawList& list) const {
        return IsTooQuickToShare(list) ? *m_callerAlone : *m_executor;
    }

    // Memory is read and written fastest from end to end. So if a whole row of tiles holds only layers that run right
    // across it, or nothing, it is one wide tile, whose tasks share out its rows of pixels instead of its columns.
    [[nodiscard]] TileTask GetTask(int index, int slices) const {
        const TileGrid& grid = m_frame.Grid;
        const int tile = index / slices;
        PixelBox pixels = grid.GetPixels(tile);
        if (!m_takesShortcuts || !m_frame.Commands.HoldsOnlyLayers(tile / grid.Columns) || !CanPaintInFrame(grid.Frame))
            return {tile, pixels, GetSlice(pixels, index % slices, slices)};
        pixels = {0, pixels.Top, grid.Frame.Right, pixels.Bottom};
        const int tasksInRow = grid.Columns * slices;
        return {tile - tile % grid.Columns, pixels, GetSlice(pixels, index % tasksInRow, tasksInRow)};
    }

    void Prepare(const DrawList& list, Executor& executor) {
        if (list.CountCalls() > MaxCalls)
            Fail("cannot render {} commands and blits in one frame; keep to {}", list.CountCalls(), MaxCalls);
        m_frame.Prepare(list, m_effects.GetOutputs(), executor);
        while (std::ssize(m_painters) < executor.GetThreadCount())
            m_painters.push_back(std::make_unique<TilePainter>(m_takesShortcuts));
        // Any thread may get any tile, so each reserves for the fullest now, or a later frame might allocate.
        for (const std::unique_ptr<TilePainter>& painter : m_painters)
            painter->Reserve(list, m_frame.Commands.GetMostEntries());
    }

    /// Paints the tiles that the pass's content reaches, and makes its textures from them.
    void RenderPass(const EffectPass& pass, std::size_t index) {
        const PixelBox content = pass.Content;
        if (content.IsEmpty()) return;
        Executor& executor = ChooseExecutor(pass.List);
        Prepare(pass.List, executor);
        const IntBox<int> tiles{content.Left / TileWidth, content.Top / TileHeight, DivideUp(content.Right, TileWidth),
                                DivideUp(content.Bottom, TileHeight)};
        const PlacedPixels painted =
            m_effects.GetScratch({tiles.Left * TileWidth, tiles.Top * TileHeight, content.Right, content.Bottom});
        executor.ForEach(tiles.GetWidth() * tiles.GetHeight(), [&](int i, int thread) {
            const int tile =
                (tiles.Top + i / tiles.GetWidth()) * m_frame.Grid.Columns + tiles.Left + i % tiles.GetWidth();
            const PixelBox pixels = m_frame.Grid.GetPixels(tile).Intersection(painted.Box);
            m_painters[thread]->Paint(pass.List, m_frame, {tile, pixels, pixels}, painted.Crop(pixels).View);
        });
        m_effects.Release(pass.List);
        m_effects.Apply(pass, index, painted.Crop(content), *m_executor);
    }

    bool m_takesShortcuts;
    Effects m_effects;
    PreparedFrame m_frame;
    std::vector<std::unique_ptr<TilePainter>> m_painters;  ///< One for each thread, made when first needed.
    std::shared_ptr<Executor> m_executor;
    std::shared_ptr<Executor> m_callerAlone = MakeThreadPool({.Threads = 1});
};

Renderer::Renderer(const RendererOptions& options) : m_pipeline(std::make_unique<Pipeline>(options)) {}
Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::Render(const Canvas& canvas, Image& image) { Render(canvas, image.GetView()); }

void Renderer::Render(const Canvas& canvas, PixelView target) {
    const DrawList& list = Recorder::GetFinishedList(canvas);
    const Region band = canvas.GetBand();
    if (target.Width != band.Width || target.Height != band.Height)
        Fail("cannot render a {} x {} canvas to {} x {} pixels; make both the same size", list.Width, list.Height,
             target.Width, target.Height);
    constexpr std::ptrdiff_t PixelBytes = sizeof(Pixel);
    if (target.Pixels == nullptr) Fail("cannot render to a null pointer; pass the address of the top left pixel");
    if (target.Stride % PixelBytes != 0 || std::abs(target.Stride) < target.Width * PixelBytes)
        Fail("cannot render rows of {} pixels with a stride of {}; give it in bytes, a multiple of 4 and at least {}",
             target.Width, target.Stride, target.Width * PixelBytes);
    m_pipeline->Render(list, Recorder::GetPasses(canvas), target, band.Y);
}

Image Renderer::Render(const Canvas& canvas) {
    Image image(canvas.GetPixelWidth(), canvas.GetPixelHeight());
    Render(canvas, image);
    return image;
}

int Renderer::GetThreadCount() const { return m_pipeline->GetThreadCount(); }

}  // namespace rostrum
