// A band is some whole rows of tiles. The canvas keeps the size and the coordinates of the whole picture, so every
// command that reaches a band is recorded and painted just as it would be without bands.
#include <rostrum/render/Renderer.h>

#include "canvas/Recorder.h"
#include "raster/Tile.h"

namespace rostrum {

static_assert(BandAlignment % TileHeight == 0);

void Renderer::RenderInBands(Canvas& canvas, const std::function<void()>& draw,
                             const std::function<void(const Image&)>& take, int bandPixels) {
    Recorder& recorder = Recorder::Of(canvas);
    const auto endBands = [](Recorder* banded) { banded->Band.reset(); };
    const std::unique_ptr<Recorder, decltype(endBands)> banded(&recorder, endBands);

    const int width = recorder.Frame.Right;
    const int height = recorder.Frame.Bottom;
    const int rows = std::max(bandPixels / width / TileHeight, 1) * TileHeight;
    Image pixels;
    for (int top = 0; top < height; top += rows) {
        const Region band{0, top, width, std::min(rows, height - top)};
        recorder.Band = band;
        canvas.Clear();
        draw();
        if (pixels.GetHeight() != band.Height) pixels = Image(width, band.Height);
        Render(canvas, pixels);
        take(pixels);
    }
}

}  // namespace rostrum
