#pragma once

#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>
#include <rostrum/render/Canvas.h>

#include <functional>
#include <memory>

namespace rostrum {

struct RendererOptions {
    Parallelism Threads = 0;  ///< A number, with 0 for one on each core, or an executor.
    bool Occlusion = true;    ///< Skips what later drawing hides. It changes no pixel, only the time.
};

/// Turns what a canvas recorded into pixels. The same calls give the same bytes on any CPU and any number of threads.
/// It owns threads and working memory, so keep one for as long as you draw. It renders one frame at a time.
class Renderer {
public:
    explicit Renderer(const RendererOptions& options = {});
    ~Renderer();
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;

    /// Replaces every pixel of `image`, and leaves the canvas as it is. Throws an Error if their sizes differ.
    void Render(const Canvas& canvas, Image& image);
    /// The same, into memory that the caller owns. What it held does not matter, but what has been written is read
    /// back.
    void Render(const Canvas& canvas, PixelView target);
    /// The same, into a new image.
    [[nodiscard]] Image Render(const Canvas& canvas);
    /// Renders a large picture from the top down, in bands of about `bandPixels`, with the bytes that Render gives.
    /// For each band it clears the canvas, calls `draw` to record the whole picture, and hands the rows to `take`.
    void RenderInBands(Canvas& canvas, const std::function<void()>& draw, const std::function<void(const Image&)>& take,
                       int bandPixels = 1 << 23);

    [[nodiscard]] int GetThreadCount() const;

private:
    class Pipeline;
    std::unique_ptr<Pipeline> m_pipeline;
};

}  // namespace rostrum
