#pragma once

#include <rostrum/scene/Component.h>
#include <rostrum/text/Label.h>

namespace rostrum {

/// A Label at its object's origin. It is picked anywhere in its box.
class TextRenderer : public Component {
public:
    explicit TextRenderer(Label label, Paint fill = colors::White) : Fill(std::move(fill)), m_label(std::move(label)) {}

    void SetLabel(Label label) {
        m_label = std::move(label);
        NoteNewBounds();
    }
    [[nodiscard]] const Label& GetLabel() const { return m_label; }

    /// Italics and accents can reach outside the label's own box.
    [[nodiscard]] Rect GetBounds() const override { return m_label.GetBounds().Including(m_label.GetInkBounds()); }
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override {
        m_label.Draw(canvas, worldFromLocal, Fill);
    }

    Paint Fill;

private:
    Label m_label;
};

}  // namespace rostrum
