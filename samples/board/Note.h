// The two things on the board, as components of a scene: notes, and the links between them.
#pragma once

#include "Theme.h"

namespace board {

inline constexpr int LinkLayer = 0, NoteLayer = 1;

/// The regular and the bold of one family.
struct Fonts {
    Font Regular = Font::FromFamily("Inter");
    Font Bold = Regular.WithWeight(700);
};

/// A card with text in its middle. The first line is its heading, and it grows to hold the rest.
/// The card and its label share their coordinates, which start at the object's position.
class Note : public Component {
public:
    static constexpr Vector2D SmallestSize{200, 130};

    Note(const Fonts& fonts, std::string text, double hue);

    [[nodiscard]] const std::string& GetText() const { return m_text; }
    void SetText(std::string text, TextRange underlined = {});
    [[nodiscard]] const Label& GetLabel() const { return m_label; }
    [[nodiscard]] Vector2D GetPosition() const { return GetOwner().GetPosition(); }
    [[nodiscard]] double GetHue() const { return m_hue; }
    /// The card, in the world.
    [[nodiscard]] Rect GetBox() const { return Rect::FromCentre(GetPosition(), m_card.GetSize()); }

    void MoveBy(Vector2D offset);
    /// Does nothing if they are linked already.
    void LinkTo(Note& other);
    /// Takes it off the board, with its links.
    void Destroy();

    [[nodiscard]] Rect GetBounds() const override;
    [[nodiscard]] double GetPixelMargin() const override { return 2; }
    [[nodiscard]] bool Contains(Vector2D point) const override { return m_card.Contains(point); }
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    bool Selected = false;
    TextRange Highlighted;  ///< The part of its text that is selected.

private:
    const Fonts& m_fonts;
    std::string m_text;
    Label m_label;
    Rect m_card;
    double m_hue;
    Color m_paper;
    Color m_farPaper;                 ///< Stronger, for a card that is only a few pixels wide.
    std::vector<GameObject> m_links;  ///< Those whose other note has gone are stale.
};

/// A line from the middle of one note to the middle of another, under both. Its object stays on the world's origin.
class Link : public Component {
public:
    Link(const Note& from, const Note& to);

    [[nodiscard]] bool Touches(const Note& note) const { return &note == &m_from || &note == &m_to; }
    /// Call it when either note has moved.
    void Follow();

    [[nodiscard]] Rect GetBounds() const override;
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

private:
    const Note& m_from;
    const Note& m_to;
    Vector2D m_start;
    Vector2D m_end;
    Color m_color;
};

}  // namespace board
