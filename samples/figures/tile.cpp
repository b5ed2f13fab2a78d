// Draws the diagram in docs/architecture.md: how an opaque circle hides blocks of the triangle behind it.
// Each shape is rendered alone, and its blocks are read from those pixels.
#include <rostrum/rostrum.h>

#include <iostream>

using namespace rostrum;

namespace {

constexpr int BlockSide = 4;  // in the tile's pixels
constexpr int Columns = 16;
constexpr int Rows = 10;
constexpr int Magnification = 6;
constexpr int ShownBlockSide = BlockSide * Magnification;
constexpr Vector2D PanelSize = ShownBlockSide * Vector2D{Columns, Rows};
constexpr Vector2D PanelPitch = PanelSize + Vector2D{32, 88};
constexpr Vector2D FirstPanel{24, 44};
constexpr Viewport Page{848, 656};

constexpr Color Ink{36, 41, 47};
constexpr Color GridInk = Ink.WithAlpha(70);
constexpr Color FullColor = colors::Blue;
constexpr Color EdgeColor{190, 215, 248};
constexpr Color PaintedColor{250, 200, 150};
constexpr Color HiddenColor{96, 106, 118};

/// A shape in the tile's pixels.
struct Subject {
    Path Border;
    Color Fill;
};

/// The shapes from back to front, one pixel for each of the tile's.
Image RenderCorner(std::initializer_list<Subject> shapes) {
    Canvas canvas(Viewport{Columns * BlockSide, Rows * BlockSide});
    canvas.SetScreenSpace();
    for (const Subject& shape : shapes) canvas.FillPath(shape.Border, shape.Fill);
    return Renderer({.Threads = 1}).Render(canvas);
}

enum class Cover : std::uint8_t { None, Edge, Full };

Cover GetCover(const Image& shape, Cell block) {
    int sum = 0;
    for (int y = 0; y < BlockSide; ++y)
        for (int x = 0; x < BlockSide; ++x) sum += shape.GetPixel(block.X * BlockSide + x, block.Y * BlockSide + y).A;
    if (sum == 0) return Cover::None;
    return sum == 255 * BlockSide * BlockSide ? Cover::Full : Cover::Edge;
}

Rect GetShownBlock(Cell block) {
    const Vector2D corner = ShownBlockSide * Vector2D(block.X, block.Y);
    return {corner, corner + Vector2D{ShownBlockSide, ShownBlockSide}};
}

std::vector<Cell> ListBlocks() {
    std::vector<Cell> blocks;
    for (int row = 0; row < Rows; ++row)
        for (int column = 0; column < Columns; ++column) blocks.push_back({column, row});
    return blocks;
}

struct LegendEntry {
    Color Swatch;
    std::string_view Meaning;
};

class Figure {
public:
    Image Draw() {
        m_canvas.Clear(colors::White);
        DrawPixels();
        DrawCircleBlocks();
        DrawMask();
        DrawTriangleBlocks();
        return Renderer().Render(m_canvas);
    }

private:
    void DrawPixels() {
        StartPanel({0, 0}, "The finished pixels, in blocks of 4 × 4");
        const Texture pixels(RenderCorner({m_triangle, m_circle}));
        m_canvas.DrawImage(pixels, Rect{{0, 0}, PanelSize}, {.Sampling = Filter::Nearest});
        DrawLattice(Magnification, GridInk.Faded(0.25));
        FinishPanel({m_circle.Fill, "Circle, in front"}, {m_triangle.Fill, "Triangle, behind"});
    }

    void DrawCircleBlocks() {
        StartPanel({1, 0}, "1. The circle is planned");
        for (const Cell block : ListBlocks()) {
            const Cover cover = GetCover(m_circlePixels, block);
            if (cover == Cover::None) continue;
            m_canvas.FillRect(GetShownBlock(block), cover == Cover::Full ? FullColor : EdgeColor);
        }
        DrawBorder(m_circle);
        FinishPanel({FullColor, "Full: filled"}, {EdgeColor, "Edge: a byte for each pixel"});
    }

    void DrawMask() {
        constexpr TextStyle bitStyle{.Size = 13, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle};
        StartPanel({0, 1}, "2. The mask of visible blocks after it");
        for (const Cell block : ListBlocks()) {
            const Rect box = GetShownBlock(block);
            const bool visible = IsVisible(block);
            if (!visible) m_canvas.FillRect(box, HiddenColor);
            m_font.Draw(m_canvas, visible ? "1" : "0", box.GetCentre(), visible ? Ink : colors::White, bitStyle);
        }
        FinishPanel({colors::White, "1: still visible"}, {HiddenColor, "0: cleared by a full block"});
    }

    void DrawTriangleBlocks() {
        StartPanel({1, 1}, "3. The triangle is planned against the mask");
        for (const Cell block : ListBlocks()) {
            if (GetCover(m_trianglePixels, block) == Cover::None) continue;
            m_canvas.FillRect(GetShownBlock(block), IsVisible(block) ? PaintedColor : HiddenColor);
        }
        DrawBorder(m_triangle);
        FinishPanel({PaintedColor, "Painted"}, {HiddenColor, "Hidden: never worked on"});
    }

    [[nodiscard]] bool IsVisible(Cell block) const { return GetCover(m_circlePixels, block) != Cover::Full; }

    /// Moves the origin to the panel's top left corner.
    void StartPanel(Cell place, std::string_view title) {
        m_canvas.SetScreenSpace();
        m_canvas.Transform(
            Matrix3x3::Translation(FirstPanel + Vector2D{place.X * PanelPitch.X, place.Y * PanelPitch.Y}));
        m_font.Draw(m_canvas, title, {0, -12}, Ink, {.Size = 16, .Anchor = TextAnchor::Baseline});
    }

    void FinishPanel(const LegendEntry& left, const LegendEntry& right) {
        DrawLattice(ShownBlockSide, GridInk);
        DrawLegendEntry(left, 0);
        DrawLegendEntry(right, 7 * ShownBlockSide);
    }

    void DrawLegendEntry(const LegendEntry& entry, double left) {
        const Rect swatch = Rect::FromCentre({left + 7, PanelSize.Y + 20}, {14, 14});
        m_canvas.FillRect(swatch, entry.Swatch);
        m_canvas.StrokeRect(swatch, {}, GridInk);
        const Vector2D beside = swatch.GetCentre() + Vector2D{14, 0};
        m_font.Draw(m_canvas, entry.Meaning, beside, Ink, {.Size = 13, .Anchor = TextAnchor::Middle});
    }

    void DrawLattice(int spacing, Color color) {
        for (int x = 0; x <= PanelSize.X; x += spacing)
            m_canvas.DrawLine(Vector2D(x, 0), Vector2D(x, PanelSize.Y), 1, color);
        for (int y = 0; y <= PanelSize.Y; y += spacing)
            m_canvas.DrawLine(Vector2D(0, y), Vector2D(PanelSize.X, y), 1, color);
    }

    void DrawBorder(const Subject& shape) {
        m_canvas.StrokePath(Path().AddPath(shape.Border, Matrix3x3::Scale(Magnification)), {.Width = 1.5}, Ink);
    }

    Subject m_circle{Path().AddCircle({23, 20}, 16.5), colors::Blue};
    Subject m_triangle{Path().AddPolygon({{13, 26}, {54, 2}, {61, 38}}), colors::Orange};
    Image m_circlePixels = RenderCorner({m_circle});
    Image m_trianglePixels = RenderCorner({m_triangle});
    Font m_font;
    Canvas m_canvas{Page, 2 * Page.Width, 2 * Page.Height};
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: figure-tile OUT.png\n";
        return 1;
    }
    WritePng(Figure().Draw(), argv[1]);
}
