// What the peers' ways of drawing figures have in common.
#pragma once

#include "painters/Peer.h"

namespace rostrum::bench {

/// A box round all that a figure draws.
Rect GetBounds(const Figure& figure, const Figures& figures);

/// The matrix from the frame's pixels to those of the image that is drawn into.
inline Matrix3x3 GetPixelFromFrame(const View& view) { return Matrix3x3::Translation(-view.Corner); }

/// A step that calls `draw(figure, index)` for the figures in view, after `setTransform(matrix)` where that changes.
template <class SetTransform, class Draw>
Step DrawFigures(const Figures& figures, const SetTransform& setTransform, const Draw& draw) {
    std::vector<Rect> boxes;
    if (figures.Use != PathUse::Rebuilt)
        for (const Figure& figure : figures.Items) boxes.push_back(GetBounds(figure, figures));
    return [=, &figures](const View& view) {
        const Matrix3x3 base = figures.InWorld ? view.PixelFromWorld : GetPixelFromFrame(view);
        const Rect part = ToRect(view.Part);
        bool isAtBase = false;
        for (std::size_t i = 0; i < figures.Items.size(); ++i) {
            if (!boxes.empty() && !(figures.InWorld ? view.Sees(boxes[i]) : part.Overlaps(boxes[i]))) continue;
            const Figure& figure = figures.Items[i];
            if (figure.Placement)
                setTransform(base * *figure.Placement);
            else if (!isAtBase)
                setTransform(base);
            isAtBase = !figure.Placement;
            draw(figure, i);
        }
    };
}

/// Calls `fill(box, color)` for the swatches in view, with the box in the pixels of the image that is drawn into.
template <class Fill>
void FillSwatches(std::span<const Swatch> swatches, const View& view, const Fill& fill) {
    const int left = static_cast<int>(view.Corner.X);
    const int top = static_cast<int>(view.Corner.Y);
    for (const auto& [box, color] : swatches)
        if (box.Y < view.Part.Y + view.Part.Height && box.Y + box.Height > view.Part.Y)
            fill(Region{box.X - left, box.Y - top, box.Width, box.Height}, color);
}

/// The figure's brush, if the figure is one whole copy of a picture.
inline const PictureBrush* GetWholePicture(const Figure& figure) {
    const bool isBox = std::holds_alternative<Region>(figure.Shape) || std::holds_alternative<Rect>(figure.Shape);
    return isBox && figure.Width == 0 ? std::get_if<PictureBrush>(&figure.Brush) : nullptr;
}

}  // namespace rostrum::bench
