#include "Note.h"

namespace board {
namespace {

constexpr double Padding = 16, Radius = 10, ShadowReach = 24, LinkWidth = 4;

/// 0 up to the zoom `from` and 1 from `to` on. A detail that is too small to see is left out, and fades in by this.
double FadeIn(double zoom, double from, double to) { return std::clamp((zoom - from) / (to - from), 0.0, 1.0); }

}  // namespace

Note::Note(const Fonts& fonts, std::string text, double hue)
    : m_fonts(fonts), m_hue(hue), m_paper(Color::FromHsv(hue, 0.21, 1)), m_farPaper(Color::FromHsv(hue, 0.42, 0.91)) {
    SetText(std::move(text));
}

void Note::SetText(std::string text, TextRange underlined) {
    m_text = std::move(text);
    const TextRange heading{0, std::min(m_text.find('\n'), m_text.size())};
    const TextStyle style{.Size = 16,
                          .Align = TextAlign::Centre,
                          .Anchor = TextAnchor::Middle,
                          .WrapWidth = SmallestSize.X - 2 * Padding};
    m_label = Label(m_fonts.Regular, m_text, style,
                    {{.Range = heading, .Typeface = m_fonts.Bold}, {.Range = underlined, .Underline = true}});
    m_card = Rect::FromCentre({}, {SmallestSize.X, std::max(SmallestSize.Y, m_label.GetSize().Y + 2 * Padding)});
    NoteNewBounds();
}

void Note::MoveBy(Vector2D offset) {
    GetOwner().AddPosition(offset);
    for (const GameObject link : m_links)
        if (link) link.Find<Link>()->Follow();
}

void Note::LinkTo(Note& other) {
    const auto reachesOther = [&](GameObject link) { return link && link.Find<Link>()->Touches(other); };
    if (std::ranges::any_of(m_links, reachesOther)) return;
    const GameObject link = GetScene().Create({}, LinkLayer);
    link.Add<Link>(*this, other);
    m_links.push_back(link);
    other.m_links.push_back(link);
}

void Note::Destroy() {
    for (const GameObject link : m_links) link.Destroy();
    GetOwner().Destroy();
}

Rect Note::GetBounds() const { return m_card.Grown(ShadowReach); }

void Note::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    const double zoom = canvas.GetCamera().GetZoomRatio();
    const Vector2D at = worldFromLocal.GetOrigin();
    const Rect box = Rect::FromCentre(at, m_card.GetSize());
    const double textOpacity = FadeIn(zoom, 0.11, 0.2);
    if (textOpacity == 0) {
        canvas.FillRect(box, Selected ? Accent : m_farPaper);
        return;
    }

    const double shadowOpacity = 0.3 * FadeIn(zoom, 0.4, 0.6);
    if (shadowOpacity > 0)
        canvas.FillShadow(box, Radius, Shadow{.Tint = Ink.Faded(shadowOpacity), .Offset = {0, -4}, .Blur = 5});
    const Color paper = Mix(m_farPaper, m_paper, FadeIn(zoom, 0.11, 0.6));
    if (Radius * zoom < 2) {
        if (Selected) canvas.FillRect(box.Grown(2 / zoom), Accent);
        canvas.FillRect(box, paper);
    } else {
        canvas.FillRoundedRect(box, Radius, paper);
        if (Selected) canvas.StrokeRoundedRect(box, Radius, {.Width = 2.5, .Unit = StrokeUnit::Screen}, Accent);
    }
    if (Highlighted.GetSize() > 0)
        for (const Rect& part : m_label.GetSelection(Highlighted))
            canvas.FillRect(part.Transformed(worldFromLocal), Highlight);
    m_label.Draw(canvas, at, Ink.Faded(textOpacity));
}

Link::Link(const Note& from, const Note& to)
    : m_from(from), m_to(to), m_color(Color::FromHsv(from.GetHue(), 0.35, 0.72)) {
    Follow();
}

void Link::Follow() {
    m_start = m_from.GetPosition();
    m_end = m_to.GetPosition();
    NoteNewBounds();
}

Rect Link::GetBounds() const { return Rect::FromCorners(m_start, m_end).Grown(LinkWidth); }

void Link::Draw(Canvas& canvas, const Matrix3x3& /*worldFromLocal*/) const {
    // From afar, only a long link shows between its notes.
    const double pixels = Distance(m_start, m_end) * canvas.GetCamera().GetZoomRatio();
    const double opacity = FadeIn(pixels, 25, 45);
    const double width = std::max(LinkWidth, 1 / canvas.GetCamera().GetZoomRatio());
    if (opacity > 0) canvas.DrawLine(m_start, m_end, width, m_color.Faded(opacity));
}

}  // namespace board
