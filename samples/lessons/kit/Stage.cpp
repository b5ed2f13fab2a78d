#include "kit/Stage.h"

#include <rostrum/camera/Views.h>

namespace rostrum::lessons {
namespace {

constexpr int PanelWidth = 370;
constexpr int StripHeight = 84;
constexpr int CaptionHeight = 34;
constexpr int StageMargin = 14;
constexpr int ButtonHeight = 34;

std::string GetSummary(const Verdict& verdict) {
    switch (verdict.Result) {
        case Outcome::Passed: return "which is right";
        case Outcome::NotWritten: return "which is not written yet";
        case Outcome::KnownMistake:
            return (verdict.Found.size() > 1 ? "with mistakes: " : "with a mistake: ") + verdict.ListNames();
        case Outcome::OtherMistake: break;
    }
    return "which is not right yet";
}

}  // namespace

Stage::Stage(Window& window, Description about, std::string hint)
    : m_window(window), m_about(std::move(about)), m_hint(std::move(hint)) {
    window.SetTitle("Rostrum lesson " + std::to_string(m_about.Number) + ": " + m_about.Title);
}

bool Stage::WaitForFrame() {
    if (m_hasFrame) {
        m_desk.EndFrame();
        if (std::exchange(m_panelSize, m_panel.GetSize()) != m_panel.GetSize()) KeepMoving();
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
    return true;
}

void Stage::SetVerdict(Verdict verdict) {
    m_verdict = std::move(verdict);
    m_usesYours = m_verdict.Result != Outcome::NotWritten;
    m_mistake.reset();
}

void Stage::BeginFrame() {
    const Viewport screen = m_desk.GetCanvas().GetScreen();
    if (screen.Width >= 1.7 * screen.Height) {
        LayOutWide(screen);
    } else {
        LayOutTall(screen);
    }
}

void Stage::LayOutWide(const Viewport& screen) {
    m_views = {std::max(screen.Width - PanelWidth, 200), std::max(screen.Height - StripHeight, 200)};
    const Vector2D corner = m_views.GetSize();
    m_panel = Panel(m_desk, Rect{{corner.X, 0}, corner + Vector2D{PanelWidth, 0}}.Grown(-StageMargin));
    m_panel.Title(std::to_string(m_about.Number) + ". " + m_about.Title);
    ChooseFunction(Rect::FromCorner(corner + Vector2D{StageMargin, 30}, {PanelWidth - 2 * StageMargin, ButtonHeight}));
    DrawStatus(Rect::FromCorner({0, corner.Y}, {corner.X, StripHeight}).Grown(-StageMargin));
}

void Stage::LayOutTall(const Viewport& screen) {
    const int width = screen.Width - 2 * StageMargin;
    const bool hasTwoColumns = width >= 600;
    const int statusHeight = hasTwoColumns ? 66 : 100;
    const int below = statusHeight + ButtonHeight + static_cast<int>(m_panelSize.Height) + 3 * StageMargin;
    m_views = {screen.Width, std::max(screen.Height - below, 160)};

    Vector2D corner{StageMargin, m_views.Height + StageMargin / 2};
    ChooseFunction(Rect::FromCorner(corner, {std::min(width, 480), ButtonHeight}));
    corner.Y += ButtonHeight + StageMargin;
    DrawStatus(Rect::FromCorner(corner, {width, statusHeight}));
    corner.Y += statusHeight + StageMargin / 2.0;
    m_panel = Panel(m_desk, Rect::FromCorner(corner, {width, 0}));
    if (hasTwoColumns) m_panel.SplitInTwo(m_panelSize.Length);
}

void Stage::ChooseFunction(const Rect& bounds) {
    const auto isPressed = [&](int place, char key, std::string_view label, bool isOn) {
        constexpr double gap = 6;
        const double pitch = (bounds.GetSize().X + gap) / 3;
        const Vector2D corner = bounds.Min + Vector2D{place * pitch, 0};
        return m_desk.PushButton(Rect::FromCorner(corner, {pitch - gap, ButtonHeight}), key, label, isOn);
    };
    if (isPressed(0, 'm', "M  Mistake", m_mistake.has_value()))
        m_mistake = m_mistake ? std::nullopt : std::optional<std::size_t>(0);
    if (isPressed(1, 'n', "N  Next one", false)) m_mistake = m_mistake ? (*m_mistake + 1) % m_about.Mistakes.size() : 0;
    if (isPressed(2, 'y', "Y  Your code", m_usesYours && !m_mistake)) {
        m_usesYours = m_mistake.has_value() || !m_usesYours;
        m_mistake.reset();
    }
}

void Stage::DrawStatus(const Rect& bounds) {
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
        if (m_verdict.Result == Outcome::KnownMistake) detail = m_verdict.Found.front().Advice;
        if (m_verdict.Result == Outcome::NotWritten)
            detail = "\"Your turn\", on the lesson's page, tells how to write it.";
    }

    Canvas& canvas = m_desk.GetCanvas();
    const OnScreen onScreen(canvas);
    const TextStyle statusStyle{.Size = 14, .WrapWidth = bounds.GetSize().X};
    m_desk.Bold.Draw(canvas, status, bounds.Min, color, statusStyle);
    const Vector2D below = bounds.Min + Vector2D{0, m_desk.Bold.Measure(status, statusStyle).Y + 6};
    m_desk.Sans.Draw(canvas, detail, below, theme::Faint, {.Size = 13, .WrapWidth = bounds.GetSize().X});
}

Viewport Stage::OpenHalf(int half, std::string_view caption) {
    const bool isStacked = m_mayStack && m_views.Height > m_views.Width;
    Viewport area = isStacked ? SplitScreen(m_views, 1, 2, half) : SplitScreen(m_views, 2, 1, half, StageMargin);
    const OnScreen onScreen(m_desk.GetCanvas());
    m_desk.Bold.Draw(
        m_desk.GetCanvas(), caption, area.Origin + Vector2D{area.Width, CaptionHeight} / 2, theme::Faint,
        {.Size = m_views.Width < 480 ? 12.0 : 14.0, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle});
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
