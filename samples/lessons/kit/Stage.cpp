#include "kit/Stage.h"

#include <rostrum/camera/Views.h>

namespace rostrum::lessons {
namespace {

constexpr int PanelWidth = 370;
constexpr int StripHeight = 84;
constexpr int CaptionHeight = 34;
constexpr int StageMargin = 14;

std::string GetSummary(const Verdict& verdict) {
    switch (verdict.Result) {
        case Outcome::Passed: return "which is right";
        case Outcome::NotWritten: return "which is not written yet";
        case Outcome::KnownMistake: return "with a mistake: " + verdict.Found.Name;
        case Outcome::OtherMistake: break;
    }
    return "which is not right yet";
}

}  // namespace

Stage::Stage(Window& window, Description about, Verdict verdict, std::string hint)
    : m_window(window),
      m_about(std::move(about)),
      m_verdict(std::move(verdict)),
      m_hint(std::move(hint)),
      m_usesYours(m_verdict.Result != Outcome::NotWritten) {
    window.SetTitle("Rostrum lesson " + std::to_string(m_about.Number) + ": " + m_about.Title);
}

bool Stage::NextFrame() {
    if (m_hasFrame) {
        m_desk.EndFrame();
        // A slider is drawn before a dial or the wheel changes its number, so a frame with input needs one more.
        Input calm = GetInput();
        calm.ClearEdges();
        if (!std::exchange(m_isMoving, false) && calm == GetInput()) m_window.WaitForInput();
    }
    const std::optional<Frame> frame = m_window.NextFrame();
    m_hasFrame = frame.has_value();
    if (!frame) return false;

    frame->GetCanvas().Clear(theme::Chrome);
    m_desk.BeginFrame(frame->GetCanvas(), frame->GetInput());
    m_deltaSeconds = frame->DeltaSeconds;
    ReadKeys();

    const Viewport screen = frame->GetViewport();
    m_views = {std::max(screen.Width - PanelWidth, 200), std::max(screen.Height - StripHeight, 200)};
    const Vector2D corner = m_views.GetSize();
    m_panel = Panel(m_desk, Rect{{corner.X, 0}, corner + Vector2D{PanelWidth, 0}}.Grown(-StageMargin));
    m_panel.Title(std::to_string(m_about.Number) + ". " + m_about.Title);
    DrawStrip(Rect{{0, corner.Y}, corner + Vector2D{PanelWidth, StripHeight}}.Grown(-StageMargin));
    return true;
}

void Stage::ReadKeys() {
    if (GetInput().WasPressed('y')) {
        m_usesYours = m_mistake.has_value() || !m_usesYours;
        m_mistake.reset();
    }
    if (GetInput().WasPressed('m')) m_mistake = m_mistake ? std::nullopt : std::optional<std::size_t>(0);
    if (GetInput().WasPressed('n')) m_mistake = m_mistake ? (*m_mistake + 1) % m_about.Mistakes.size() : 0;
}

void Stage::DrawStrip(const Rect& bounds) {
    std::string status = "Drawing with the solution", detail = m_hint;
    Color color = theme::Ink;
    if (m_mistake) {
        status = "Mistake " + std::to_string(*m_mistake + 1) + " of " + std::to_string(m_about.Mistakes.size()) + ": " +
                 m_about.Mistakes[*m_mistake].Name;
        detail = m_about.Mistakes[*m_mistake].Advice;
        color = colors::Red;
    } else if (m_usesYours) {
        status = "Drawing with your " + m_about.Function + ", " + GetSummary(m_verdict);
        color = m_verdict.Result == Outcome::Passed ? colors::Green : colors::Orange;
        if (m_verdict.Result == Outcome::KnownMistake) detail = m_verdict.Found.Advice;
        if (m_verdict.Result == Outcome::NotWritten)
            detail = "Write it in samples/lessons/exercises/" + m_about.FileStem + ".cpp, and run this lesson again.";
    }

    Canvas& canvas = m_desk.GetCanvas();
    const OnScreen onScreen(canvas);
    m_desk.Bold.Draw(canvas, status, bounds.Min, color, {.Size = 15});
    m_desk.Sans.Draw(canvas, detail, bounds.Min + Vector2D{0, 24}, theme::Faint,
                     {.Size = 14, .WrapWidth = bounds.GetSize().X - PanelWidth});
    m_desk.Mono.Draw(canvas,
                     "M  the classic mistake, on or off\nN  the next mistake\nY  your function, or the solution",
                     {m_views.Width + StageMargin, bounds.Min.Y}, theme::Faint, {.Size = 13, .LineSpacing = 1.3});
}

Viewport Stage::OpenHalf(int half, std::string_view caption) {
    Viewport area = SplitScreen(m_views, 2, 1, half, StageMargin);
    const OnScreen onScreen(m_desk.GetCanvas());
    m_desk.Bold.Draw(m_desk.GetCanvas(), caption, area.Origin + Vector2D{area.Width, CaptionHeight} / 2, theme::Faint,
                     {.Size = 14, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle});
    area.Origin.Y += CaptionHeight;
    area.Height -= CaptionHeight;
    return area;
}

View Stage::OpenWorld(const Rect& bounds, std::string_view caption) { return OpenView(OpenHalf(0, caption), bounds); }

View Stage::OpenPicture(Vector2D size, std::string_view caption) {
    const Viewport half = OpenHalf(1, caption);
    const Vector2D fitted = size * std::min(half.Width / size.X, half.Height / size.Y);
    const int width = static_cast<int>(std::lround(fitted.X)), height = static_cast<int>(std::lround(fitted.Y));
    const Vector2D margin{Snap((half.Width - width) / 2.0, 1), Snap((half.Height - height) / 2.0, 1)};
    return OpenView({width, height, half.Origin + margin}, Rect::FromCentre({}, size));
}

}  // namespace rostrum::lessons
