#include "Inspector.h"

#include "Facts.h"
#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr std::size_t MostResults = 200;
constexpr std::size_t ResultsShown = 10;

void EraseLastCharacter(std::string& text) {
    while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();  // UTF-8's continuation bytes
    if (!text.empty()) text.pop_back();
}

}  // namespace

void Inspector::StartSearch(TiledView& view) {
    m_query = "";
    m_chosen = 0;
    Search(view);
}

void Inspector::Search(TiledView& view) {
    if (TileWorld* world = view.GetWorld()) world->StartSurvey();
    m_results = view.Search(*m_query, MostResults);
    if (m_chosen >= m_results.size()) m_chosen = 0;
}

void Inspector::Type(const Input& input, TiledView& view, const Viewport& viewport) {
    m_composition = input.GetComposition().Text;
    for (const Keystroke& stroke : input.GetKeystrokes()) {
        if (!stroke.Text.empty() || stroke.Is(Key::Backspace)) {
            if (stroke.Text.empty()) EraseLastCharacter(*m_query);
            *m_query += stroke.Text;
            m_chosen = 0;
            Search(view);
        }
        if (m_results.empty()) continue;
        if (stroke.Is(Key::Down)) m_chosen = (m_chosen + 1) % m_results.size();
        if (stroke.Is(Key::Up)) m_chosen = (m_chosen + m_results.size() - 1) % m_results.size();
        if (!stroke.Is(Key::Enter) && !stroke.Is(Key::KeypadEnter)) continue;

        const Landmark& landmark = m_results[m_chosen];
        const Camera2D goal = view.LookAt(landmark, viewport);
        view.FlyTo(goal, viewport);
        const bool isObject = !landmark.Where.empty();
        if (isObject) Select(view, landmark.Bounds.GetCentre(), goal);
        m_query.reset();
        return;
    }
}

void Inspector::Select(const TiledView& view, Vector2D point, const Camera2D& camera) {
    constexpr double pixelsNear = 4;
    m_point = point;
    m_picking = {.ViewCentre = camera.GetPosition(), .Tolerance = pixelsNear / camera.GetZoomRatio()};
    m_panel = {};
    Inspect(view);
}

void Inspector::Inspect(const TiledView& view) {
    m_marks.Clear();
    Facts facts = view.Inspect(*m_point, m_picking, m_marks);
    facts["point"] = fmt::format("{:.1f}, {:.1f}", m_point->X, m_point->Y);
    m_panel.SetRows(facts["maps"].empty() ? std::vector<Row>() : ToRows(facts));
}

void Inspector::Refresh(TiledView& view) {
    if (m_point) Inspect(view);
    if (m_query) Search(view);
}

bool Inspector::Close() {
    if (std::exchange(m_query, std::nullopt)) return true;
    const bool wasOpen = !m_panel.IsEmpty();
    *this = {};
    return wasOpen;
}

void Inspector::Draw(Canvas& canvas, const Font& font, TiledView& view) {
    canvas.SetCamera(view.GetCamera());
    canvas.StrokePath(m_marks, {4, StrokeUnit::Screen, LineCap::Round, LineJoin::Round}, PanelColor);
    canvas.StrokePath(m_marks, {2, StrokeUnit::Screen, LineCap::Round, LineJoin::Round}, colors::Yellow);

    canvas.SetScreenSpace();
    const Vector2D screen = canvas.GetScreen().GetSize();
    const double width = std::clamp(0.4 * screen.X, 160.0, 380.0);
    const Rect room{{screen.X - Margin - width, Margin}, {screen.X - Margin, screen.Y - Margin - RowHeight}};
    m_panel.Draw(canvas, font, room, true, PanelColor);
    if (m_query) DrawSearch(canvas, font, view.GetWorld() != nullptr && view.GetWorld()->IsReading());
}

void Inspector::DrawSearch(Canvas& canvas, const Font& font, bool isReading) const {
    const std::size_t first = m_chosen / ResultsShown * ResultsShown;
    const std::size_t count = std::min(m_results.size() - first, ResultsShown);
    const char* note = isReading           ? "Still reading maps…"
                       : m_query->empty()  ? "The name of an object or a map"
                       : m_results.empty() ? "Nothing has such a name"
                                           : "Up and Down choose, and Enter flies there";
    const double width = std::min(canvas.GetScreen().Width - 4 * Margin, 440.0);
    const Rect rows = Rect::FromCorner({(canvas.GetScreen().Width - width) / 2, 2 * Margin},
                                       {width, RowHeight * static_cast<double>(count + 2)});
    canvas.FillRoundedRect(rows.Grown(Margin), 8, PanelColor);
    const auto saved = canvas.Save();
    canvas.Clip(rows.Grown(Margin / 2));

    Vector2D left = rows.Min + Vector2D{0, RowHeight / 2};
    font.Draw(canvas, "Find: " + Shorten(*m_query + m_composition, 200) + "|", left, colors::Yellow, RowStyle);
    for (std::size_t i = first; i < first + count; ++i) {
        left.Y += RowHeight;
        const Rect row = Rect::FromCentre({rows.GetCentre().X, left.Y}, {width + Margin, RowHeight});
        if (i == m_chosen) canvas.FillRoundedRect(row, 4, colors::White.Faded(0.15));
        const std::string name = Shorten(m_results[i].Name, 80);
        font.Draw(canvas, name, left, Ink, RowStyle);
        font.Draw(canvas, m_results[i].Where.empty() ? "map" : "in " + Shorten(m_results[i].Where, 80),
                  left + Vector2D{font.Measure(name, RowStyle).X + Margin, 0}, colors::Grey, RowStyle);
    }
    font.Draw(canvas, note, left + Vector2D{0, RowHeight}, colors::Grey, RowStyle);
}

}  // namespace rostrum::viewer
