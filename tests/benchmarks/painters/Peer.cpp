#include "painters/Peer.h"

#include "painters/PeerFigures.h"

namespace rostrum::bench {
namespace {

constexpr int GridSide = 256;
constexpr std::size_t FewestForGrid = 200'000;

}  // namespace

Culler::Culler(std::vector<Rect> boxes) : m_boxes(std::move(boxes)) {
    if (m_boxes.size() < FewestForGrid) return;
    for (const Rect& box : m_boxes) {
        m_bounds = m_bounds.Including(box);
        m_reach = std::max({m_reach, box.GetSize().X / 2, box.GetSize().Y / 2});
    }
    m_cellSize = std::max(m_bounds.GetSize().X, m_bounds.GetSize().Y) / GridSide;
    m_cells.resize(std::size_t{GridSide} * GridSide);
    for (int index = 0; const Rect& box : m_boxes) {
        const Vector2D centre = box.GetCentre();
        m_cells[GetCell(centre.Y, m_bounds.Min.Y) * GridSide + GetCell(centre.X, m_bounds.Min.X)].emplace_back(box,
                                                                                                               index++);
    }
}

int Culler::GetCell(double coordinate, double min) const {
    return static_cast<int>(std::clamp((coordinate - min) / m_cellSize, 0.0, GridSide - 1.0));
}

std::span<const int> Culler::GetVisible(const View& view) {
    m_visible.clear();
    const Rect seen = view.Camera.GetVisibleBounds(view.Screen).Grown(m_reach);
    // With much of the grid in view, testing every box costs less than sorting what the swatches hold.
    if (m_cells.empty() || 2 * seen.GetSize().X > m_bounds.GetSize().X) {
        for (int index = 0; index < std::ssize(m_boxes); ++index)
            if (view.Sees(m_boxes[index])) m_visible.push_back(index);
        return m_visible;
    }
    for (int y = GetCell(seen.Min.Y, m_bounds.Min.Y); y <= GetCell(seen.Max.Y, m_bounds.Min.Y); ++y)
        for (int x = GetCell(seen.Min.X, m_bounds.Min.X); x <= GetCell(seen.Max.X, m_bounds.Min.X); ++x)
            for (const auto& [box, index] : m_cells[y * GridSide + x])
                if (view.Sees(box)) m_visible.push_back(index);
    std::ranges::sort(m_visible);
    return m_visible;
}

Rect GetBounds(std::span<const Vector2D> points) {
    Rect bounds = Rect::Empty();
    for (const Vector2D point : points) bounds = bounds.Including(point);
    return bounds;
}

Rect GetBounds(const Caption& caption) {
    const double ems = 0.7 * static_cast<double>(caption.Text.size());  // no caption's letters are wider on average
    return Rect{CaptionSize * Vector2D{0, -0.3}, CaptionSize * Vector2D{ems, 1}}.Transformed(caption.Placement);
}

Rect GetBounds(const Figure& figure, const Figures& figures) {
    const auto ofPath = [&](PathIndex index) {
        Rect bounds = Rect::Empty();
        for (const Contour& contour : figures.Paths[index.Value]) bounds = bounds.Including(GetBounds(contour.Points));
        return bounds;
    };
    const Overloaded ofShape{[](Region box) { return ToRect(box); }, [](const Rect& box) { return box; },
                             [](const RoundedBox& rounded) { return rounded.Box; },
                             [](const Contour& contour) { return GetBounds(contour.Points); }, ofPath};
    const double reach = figure.Width / 2 * (figure.Round ? 1 : Figure::MiterLimit);
    return std::visit(ofShape, figure.Shape).Grown(reach).Transformed(figure.Placement.value_or(Matrix3x3()));
}

std::array<Vector2D, 4> GetOutline(const Line& line) {
    const Vector2D side = line.Width / 2 * (line.To - line.From).Normalized().Perpendicular();
    return {line.From - side, line.To - side, line.To + side, line.From + side};
}

PeerSprite ToPeerSprite(const Sprite& sprite, const Image& picture) {
    const Vector2D size{picture.GetWidth(), picture.GetHeight()};
    return {sprite.PictureIndex, sprite.Placement * Matrix3x3::FromAxes({1, 0}, {0, -1}, {-size.X / 2, size.Y / 2}),
            size};
}

std::array<int, 2> GetBlitCorner(const View& view, const PeerSprite& sprite) {
    const Vector2D corner = view.PixelFromWorld * sprite.WorldFromTexel.GetOrigin();
    return {static_cast<int>(std::lrint(corner.X)), static_cast<int>(std::lrint(corner.Y))};
}

bool IsOpaque(const Image& image) {
    return std::ranges::all_of(image.GetPixels(), [](Pixel pixel) { return pixel >> 24 == 255; });
}

}  // namespace rostrum::bench
