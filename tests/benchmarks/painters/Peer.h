// What an expert does for a renderer that neither culls nor keeps a scene.
#pragma once

#include "painters/Painter.h"

namespace rostrum::bench {

/// Finds the boxes that a view may see. Many boxes are sorted into a grid first.
class Culler {
public:
    explicit Culler(std::vector<Rect> boxes);

    /// Their indices, in order. Valid until the next call.
    std::span<const int> GetVisible(const View& view);

private:
    [[nodiscard]] int GetCell(double coordinate, double min) const;

    std::vector<Rect> m_boxes;
    Rect m_bounds = Rect::Empty();
    double m_reach = 0;  ///< The furthest that a box extends from its centre.
    double m_cellSize = 0;
    std::vector<std::vector<std::pair<Rect, int>>> m_cells;  ///< Each box is in the cell that holds its centre.
    std::vector<int> m_visible;
};

Rect GetBounds(std::span<const Vector2D> points);
inline Rect GetBounds(const Triangle& triangle) { return GetBounds(triangle.Points); }
inline Rect GetBounds(const Star& star) { return GetBounds(star.Points); }
inline Rect GetBounds(const Circle& circle) { return Rect{circle.Centre, circle.Centre}.Grown(circle.Radius); }
inline Rect GetBounds(const Line& line) { return Rect::FromCorners(line.From, line.To).Grown(line.Width); }
inline Rect GetBounds(const Curve& curve) { return GetBounds(curve.Points).Grown(curve.Width); }
inline Rect GetBounds(const Area& area) { return GetBounds(area.Rings.front()); }
inline Rect GetBounds(const Panel& panel) { return panel.Box; }
Rect GetBounds(const Caption& caption);

/// The corners of the rectangle that a line covers.
std::array<Vector2D, 4> GetOutline(const Line& line);

/// A step that calls `draw(view, prepared)` for the items in view, where `prepared` is what `prepare(item)` gave once.
template <class Item, class Prepare, class Draw>
auto DrawVisible(const std::vector<Item>& items, const Prepare& prepare, const Draw& draw) {
    std::vector<Rect> boxes;
    std::vector<std::decay_t<decltype(prepare(items[0]))>> prepared;
    for (const Item& item : items) {
        boxes.push_back(GetBounds(item));
        prepared.push_back(prepare(item));
    }
    return [culler = Culler(std::move(boxes)), prepared = std::move(prepared), draw](const View& view) mutable {
        for (const int index : culler.GetVisible(view)) draw(view, prepared[index]);
    };
}

/// A sprite as peers take it: its texels counted from the top left, +Y down.
struct PeerSprite {
    int PictureIndex = 0;
    Matrix3x3 WorldFromTexel;
    Vector2D Size;
};
inline Rect GetBounds(const PeerSprite& sprite) { return Rect{{}, sprite.Size}.Transformed(sprite.WorldFromTexel); }
PeerSprite ToPeerSprite(const Sprite& sprite, const Image& picture);

/// A step that calls `draw(view, peerSprite)` for the sprites in view.
template <class Draw>
auto DrawVisible(const Sprites& sprites, const Draw& draw) {
    std::vector<PeerSprite> items;
    items.reserve(sprites.Items.size());
    for (const Sprite& sprite : sprites.Items)
        items.push_back(ToPeerSprite(sprite, *sprites.Pictures[sprite.PictureIndex]));
    return DrawVisible(items, std::identity{}, draw);
}

/// The pixel under the top left texel of a sprite that is drawn at 1:1.
std::array<int, 2> GetBlitCorner(const View& view, const PeerSprite& sprite);

/// A step for sprites. It calls `draw(pixelFromTexel, image)`, or for those at 1:1 `blit(x, y, image)`.
template <class PeerImage, class Draw, class Blit>
auto DrawSprites(const Sprites& sprites, const std::vector<PeerImage>& images, const Draw& draw, const Blit& blit) {
    return DrawVisible(sprites, [=, blits = sprites.Blits](const View& view, const PeerSprite& sprite) {
        if (!blits) return draw(view.PixelFromWorld * sprite.WorldFromTexel, images[sprite.PictureIndex]);
        const auto [x, y] = GetBlitCorner(view, sprite);
        blit(x, y, images[sprite.PictureIndex]);
    });
}

/// The same for a video.
template <class PeerImage, class Draw>
auto DrawVideo(const Video& video, const std::vector<PeerImage>& images, const Draw& draw) {
    return [=, sprite = ToPeerSprite({0, video.Placement}, *video.Pictures[0])](const View& view) {
        draw(view.PixelFromWorld * sprite.WorldFromTexel, images[view.Frame % images.size()]);
    };
}

/// A step for the rows of text in view. `layOut(letters, start, glyphs)` is called once for each row, or on every frame
/// if it changes, and `draw(view, glyphs, color)` on every frame.
template <class Glyphs, class LayOut, class Draw>
auto DrawScreenText(const ScreenText& text, const LayOut& layOut, const Draw& draw) {
    std::vector<Glyphs> rows(text.Rows.size());
    if (!text.Changes)
        for (std::size_t i = 0; i < rows.size(); ++i) layOut(text.Rows[i].Text, text.Rows[i].Start, rows[i]);
    return [=, &text](const View& view) mutable {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const ScreenText::Row& row = text.Rows[i];
            const double below = row.Start.Y - view.Part.Y;
            if (below < -ScreenText::Size || below > view.Part.Height + ScreenText::Size) continue;
            if (text.Changes) layOut(ScreenText::GetNumber(i, view.Frame), row.Start, rows[i]);
            draw(view, rows[i], row.Fill);
        }
    };
}

/// Peers copy such a picture where they would blend another.
bool IsOpaque(const Image& image);

}  // namespace rostrum::bench
