#include "SheetView.h"

#include <fmt/format.h>
#include <rostrum/camera/Views.h>
#include <rostrum/core/Printable.h>
#include <rostrum/sprites/SpriteSheetFile.h>

#include <cmath>

#include "Facts.h"

namespace rostrum::viewer {
namespace {

/// From the pivot, on whole texels.
Rect GetFrameBox(const SpriteFrame& frame) {
    const Vector2D size = frame.Picture.GetSize();
    return Rect::FromCorner(SnapToUnits({-frame.Pivot.X * size.X, (frame.Pivot.Y - 1) * size.Y}), size);
}

}  // namespace

void SheetView::Load(const ReadOptions& options) {
    m_sheet = ReadSpriteSheet(m_file, options);
    std::vector<bool> isPlayed(m_sheet.Frames.size());
    for (const SpriteTag& tag : m_sheet.Tags) {
        m_exhibits.push_back({tag.Name, tag.Frames.With(Playback::Loop)});
        for (const SpriteFrame& frame : tag.Frames.GetFrames()) isPlayed[frame.Number] = true;
    }
    for (const SpriteFrame& frame : m_sheet.Frames)
        if (!isPlayed[frame.Number]) m_exhibits.push_back({frame.Name, Animation({frame})});
    LayOut();
}

// In rows, like words on a page that is about as wide as a window.
void SheetView::LayOut() {
    constexpr double Gap = 4;
    double area = 0;
    for (Exhibit& exhibit : m_exhibits) {
        exhibit.Box = Rect::Empty();
        for (const SpriteFrame& frame : exhibit.Frames.GetFrames())
            exhibit.Box = exhibit.Box.Including(GetFrameBox(frame));
        const Vector2D size = exhibit.Box.Grown(Gap / 2).GetSize();
        area += size.X * size.Y;
    }
    const double pageWidth = std::sqrt(1.6 * area);
    m_bounds = {};
    Vector2D corner;
    for (Exhibit& exhibit : m_exhibits) {
        if (corner.X >= pageWidth) corner = {0, m_bounds.Min.Y - Gap};
        exhibit.Pivot = corner - Vector2D{exhibit.Box.Min.X, exhibit.Box.Max.Y};
        exhibit.Box = {exhibit.Box.Min + exhibit.Pivot, exhibit.Box.Max + exhibit.Pivot};
        m_bounds = m_bounds.Including(exhibit.Box);
        corner.X = exhibit.Box.Max.X + Gap;
    }
}

std::string SheetView::Describe() const {
    const auto count = [](std::size_t frames) { return fmt::format("{} frame{}", frames, frames == 1 ? "" : "s"); };
    std::string text = fmt::format("sprite sheet, {}\n", count(m_sheet.Frames.size()));
    if (!m_sheet.Tags.empty()) text += "animations:\n";
    for (const auto& [name, animation] : m_sheet.Tags)
        text += fmt::format("  {}: {}, {:g} s{}\n", MakePrintable(name), count(animation.GetFrames().size()),
                            animation.GetSeconds(), animation.GetPlayback() == Playback::Once ? ", once" : "");
    text += "frames:\n";
    for (const SpriteFrame& frame : m_sheet.Frames)
        text += fmt::format("  {}: {} x {} pixels, pivot {:g},{:g}, {:g} s\n", MakePrintable(frame.Name),
                            frame.Picture.GetWidth(), frame.Picture.GetHeight(), frame.Pivot.X, frame.Pivot.Y,
                            frame.Seconds);
    return text;
}

Facts SheetView::GetFacts() const {
    Facts frames = Facts::array();
    for (const SpriteFrame& frame : m_sheet.Frames)
        frames.push_back({{"name", frame.Name},
                          {"size", ToFacts(frame.Picture.GetSize())},
                          {"pivot", ToFacts(frame.Pivot)},
                          {"seconds", ToFacts(frame.Seconds)}});
    Facts animations = Facts::array();
    for (const auto& [name, animation] : m_sheet.Tags) {
        Facts numbers = Facts::array();
        for (const SpriteFrame& frame : animation.GetFrames()) numbers.push_back(frame.Number);
        animations.push_back(
            {{"name", name}, {"frames", numbers}, {"loops", animation.GetPlayback() == Playback::Loop}});
    }
    return {{"type", "sheet"}, {"frames", frames}, {"animations", animations}};
}

std::string SheetView::DescribeCamera(Vector2D pointer, const Viewport& viewport) const {
    std::string text = FlatView::DescribeCamera(pointer, viewport);
    for (const Exhibit& exhibit : m_exhibits) {
        if (!exhibit.Box.Contains(GetCamera().ScreenToWorld(pointer, viewport))) continue;
        const SpriteFrame& frame = exhibit.Frames.GetFrames()[exhibit.Frames.GetIndexAt(m_seconds)];
        text += fmt::format("    {}, frame {}", MakePrintable(exhibit.Name), frame.Number);
    }
    return text;
}

void SheetView::Draw(Canvas& canvas, const DrawStyle& style, double seconds) {
    m_seconds = seconds;
    canvas.SetCamera(GetCamera());
    for (const Exhibit& exhibit : m_exhibits) {
        const SpriteFrame& frame = exhibit.Frames.GetFrames()[exhibit.Frames.GetIndexAt(seconds)];
        canvas.DrawImage(frame.Picture, exhibit.Pivot + GetFrameBox(frame).GetCentre(),
                         {.Sampling = style.Sampling.value_or(Filter::Sharp)});
    }
}

double SheetView::GetStillSeconds(double seconds) const {
    double still = MM::Infinity;
    for (const Exhibit& exhibit : m_exhibits) still = std::min(still, exhibit.Frames.GetStillSeconds(seconds));
    return still;
}

}  // namespace rostrum::viewer
