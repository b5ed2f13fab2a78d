#pragma once

#include <rostrum/core/Threads.h>

#include <functional>
#include <map>
#include <span>

#include "Workload.h"

namespace rostrum::bench {

/// One frame, as seen from the part of it that a painter fills.
struct View {
    View(const Camera2D& camera, const Viewport& screen, Region part, int frame);

    /// How the content of `group` is seen. Its part is empty if the clip misses this one.
    [[nodiscard]] View Enter(const Group& group) const;
    /// The same part, drawn into an image that holds nothing else.
    [[nodiscard]] View Detached() const { return {Camera, Screen, Part, Frame}; }
    /// Whether any of a box in the world may lie in the part.
    [[nodiscard]] bool Sees(const Rect& box) const;
    /// The part, in the pixels of the image that is drawn into.
    [[nodiscard]] Region GetClip() const;

    Camera2D Camera;
    Viewport Screen;
    Region Part;  ///< In the frame's pixels.
    int Frame = 0;
    Vector2D Corner;           ///< The frame's pixel at the top left of the image that is drawn into.
    Matrix3x3 PixelFromWorld;  ///< To the pixels of that image.
    bool NeedsClearing = true;
};

/// Draws something that has been prepared. An empty one says that the renderer cannot.
using Step = std::function<void(const View&)>;

/// Draws with one renderer into one target. Whatever does not depend on the camera is prepared before the first frame.
class Painter {
public:
    virtual ~Painter() = default;

    /// False if the renderer cannot draw one of the batches, which must outlive the painter.
    virtual bool Load(std::span<const Batch> batches);
    /// Clears, draws, and returns when the pixels are in the target.
    void Draw(const View& view);
    /// Replaces the renderer with a new one, unless every frame starts afresh as it is.
    virtual void Renew() {}

protected:
    virtual void BeginFrame(const View& view) = 0;
    virtual void EndFrame() = 0;

    Step PrepareAll(std::span<const Batch> batches);
    virtual Step Prepare(const Sprites&) { return {}; }
    virtual Step Prepare(const World& world) { return Prepare(world.Content); }
    virtual Step Prepare(const Video&) { return {}; }
    virtual Step Prepare(const std::vector<Triangle>&) { return {}; }
    virtual Step Prepare(const std::vector<Star>&) { return {}; }
    virtual Step Prepare(const std::vector<Circle>&) { return {}; }
    virtual Step Prepare(const std::vector<Line>&) { return {}; }
    virtual Step Prepare(const std::vector<Curve>&) { return {}; }
    virtual Step Prepare(const std::vector<Area>&) { return {}; }
    virtual Step Prepare(const std::vector<Panel>&) { return {}; }
    virtual Step Prepare(const std::vector<Caption>&) { return {}; }
    virtual Step Prepare(const std::vector<Swatch>&) { return {}; }
    virtual Step Prepare(const Figures&) { return {}; }
    virtual Step Prepare(const ScreenText&) { return {}; }
    virtual Step Prepare(const BlurredScreen&) { return {}; }
    virtual Step Prepare(const ShadowedCards&) { return {}; }
    virtual Step Prepare(const Map&) { return {}; }
    virtual Step Prepare(const Herd&) { return {}; }
    virtual Step Prepare(const Group&) { return {}; }
    virtual Step Prepare(const Flipbook& flipbook);

private:
    std::optional<std::vector<Step>> PrepareEach(std::span<const Batch> batches);

    Step m_drawAll;
};

/// A renderer's own form of each picture, made once however many batches use it.
template <class Converted>
class PictureCache {
public:
    template <class Convert>
    std::vector<Converted> Get(std::span<const Picture> pictures, const Convert& convert) {
        std::vector<Converted> converted;
        for (const Picture& picture : pictures) {
            if (!m_converted.contains(picture)) m_converted.emplace(picture, convert(*picture));
            converted.push_back(m_converted.at(picture));
        }
        return converted;
    }

private:
    std::map<Picture, Converted> m_converted;
};

std::unique_ptr<Painter> MakeRostrumPainter(PixelView target, const Parallelism& threads);
std::unique_ptr<Painter> MakeSdlPainter(PixelView target, int threads);
// Each of these exists only if its library was found.
std::unique_ptr<Painter> MakeBlend2DPainter(PixelView target, int threads);
std::unique_ptr<Painter> MakeCairoPainter(PixelView target, int threads);
std::unique_ptr<Painter> MakeMesaPainter(PixelView target, int threads);
std::unique_ptr<Painter> MakeOpenCvBoxPainter(PixelView target, int threads);
std::unique_ptr<Painter> MakeOpenCvGaussianPainter(PixelView target, int threads);
std::unique_ptr<Painter> MakeQtPainter(PixelView target, int threads);

}  // namespace rostrum::bench
