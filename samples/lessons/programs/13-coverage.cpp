// A triangle with smooth edges. Each pixel adds up the areas to the right of the pieces of edge in its row.
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

constexpr Viewport SmallScreen{12, 8};

/// A part of an edge that lies within one pixel, in the screen's coordinates.
struct Piece {
    Vector2D From, To;

    [[nodiscard]] int GetRow() const { return static_cast<int>(std::floor((From.Y + To.Y) / 2)); }
};

/// Cuts an edge wherever it crosses a border between pixels.
void CutEdge(Vector2D from, Vector2D to, std::vector<Piece>& pieces) {
    std::vector<double> cuts{0, 1};
    for (const auto& [start, end] : {std::pair{from.X, to.X}, {from.Y, to.Y}})
        for (int border = static_cast<int>(std::floor(std::min(start, end))) + 1; border < std::max(start, end);
             ++border)
            cuts.push_back((border - start) / (end - start));
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i)
        if (cuts[i] - cuts[i - 1] > 1e-9)
            pieces.push_back({MM::Lerp(from, to, cuts[i - 1]), MM::Lerp(from, to, cuts[i])});
}

/// Shows what each piece in a row adds to that row, in green, or takes away, in red.
void DrawPieces(const View& view, const std::vector<Piece>& pieces, int row) {
    const double side = SmallScreen.Width / 2.0;
    for (const Piece& piece : pieces) {
        if (piece.GetRow() != row) continue;
        const Vector2D from = SmallScreen.ScreenToView(piece.From), to = SmallScreen.ScreenToView(piece.To);
        const Color color = piece.To.Y > piece.From.Y ? colors::Green : colors::Red;
        view.GetCanvas().FillPolygon({from, to, {side, to.Y}, {side, from.Y}}, color.Faded(0.35));
        view.Line({from, to}, color, 3);
        view.Dot(to, color, 3);
    }
}

}  // namespace

void programs::AreaToTheRight(Window& window, Yours<decltype(learner::AreaToTheRight)> yours) {
    Lesson lesson(window, answers::AreaToTheRight(), yours,
                  "Drag the corners, and the yellow handle to ask about another pixel. Green pieces add, and red ones "
                  "take away.");
    const Rect bounds = Rect::FromCentre({}, SmallScreen.GetSize());
    std::array<Vector2D, 3> corners{{{-3, 3}, {-4.5, -3}, {5, -1}}};
    Vector2D probe{-3.5, 0.5};
    double slide = 0;
    lesson.AllowStacking();
    while (lesson.NextFrame()) {
        Panel& panel = lesson.GetPanel();
        panel.Slider("slide sideways", slide, -1, 1, 0.05);

        const View outline = lesson.OpenWorld(bounds.Grown(0.5), "The outline");
        outline.Handle(probe, 0.5, colors::Yellow);
        const Vector2D asked = SmallScreen.GetScreenFromView() * probe;
        const int column = std::clamp(static_cast<int>(asked.X), 0, SmallScreen.Width - 1);
        const int row = std::clamp(static_cast<int>(asked.Y), 0, SmallScreen.Height - 1);
        const auto pixel = Rect::FromCentre(SmallScreen.ScreenToView({column + 0.5, row + 0.5}), {1, 1}).GetCorners();

        std::array<Vector2D, 3> slid;
        for (std::size_t i = 0; i < 3; ++i) {
            outline.Handle(corners[i], 0.25, colors::Blue);
            slid[i] = corners[i] + Vector2D{slide, 0};
        }
        std::vector<Piece> pieces;
        for (std::size_t i = 0; i < 3; ++i)
            CutEdge(SmallScreen.GetScreenFromView() * slid[i], SmallScreen.GetScreenFromView() * slid[(i + 1) % 3],
                    pieces);
        const auto sumPieces = [&](int x, int y, const auto& isCounted) {
            double sum = 0;
            for (const Piece& piece : pieces)
                if (piece.GetRow() == y && isCounted(piece)) sum += lesson.GetFunction()(piece.From, piece.To, x);
            return sum;
        };
        const auto getCoverage = [&](int x, int y) { return sumPieces(x, y, [](const Piece&) { return true; }); };

        outline.PixelBorders(SmallScreen.Width, SmallScreen.Height);
        for (std::size_t i = 0; i < 3; ++i) outline.Arrow(slid[i], slid[(i + 1) % 3], colors::Blue);
        DrawPieces(outline, pieces, row);
        outline.Shape(pixel, colors::Yellow);

        double total = 0;
        const View picture = lesson.OpenPicture(SmallScreen.GetSize(), "Its pixels");
        picture.Pixels(SmallScreen.Width, SmallScreen.Height, [&](int x, int y) {
            const double coverage = std::abs(getCoverage(x, y));
            total += coverage;
            return coverage > 0 ? Mix(colors::Black, colors::White, std::min(coverage, 1.0)) : colors::Black;
        });
        picture.PixelBorders(SmallScreen.Width, SmallScreen.Height);
        picture.Line({pixel[0], pixel[1], pixel[2], pixel[3], pixel[0]}, colors::Yellow);

        panel.Heading("The yellow pixel");
        panel.Show("column, row", Vector2D{column, row}, colors::Yellow);
        panel.Show("from pieces that run down",
                   sumPieces(column, row, [](const Piece& p) { return p.To.Y > p.From.Y; }), colors::Green, 3);
        panel.Show("from pieces that run up", sumPieces(column, row, [](const Piece& p) { return p.To.Y <= p.From.Y; }),
                   colors::Red, 3);
        panel.Show("coverage", std::abs(getCoverage(column, row)), theme::Ink, 3);
        panel.Heading("The whole triangle");
        panel.Show("its area", std::abs(Cross(slid[1] - slid[0], slid[2] - slid[0])) / 2, colors::Blue, 3);
        panel.Show("all pixels, added up", total, theme::Ink, 3);
    }
}

}  // namespace rostrum::lessons
