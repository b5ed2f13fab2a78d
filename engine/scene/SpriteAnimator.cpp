#include <rostrum/scene/Scene.h>
#include <rostrum/scene/SpriteAnimator.h>

#include <cmath>

namespace rostrum {

SpriteAnimator::SpriteAnimator(const Animation& animation) : m_animation(animation) { Begin(animation); }

SpriteAnimator::SpriteAnimator(const Animation& animation, Vector2D pivot)
    : Sprite(Texture(), pivot), m_animation(animation), m_hasOwnPivot(true) {
    Begin(animation);
}

void SpriteAnimator::Play(const Animation& animation) {
    if (animation == m_animation && !IsFinished()) return;
    Begin(animation);
    Seek(0);
}

void SpriteAnimator::Begin(const Animation& animation) {
    m_animation = animation;
    m_isStopped = false;
    const SpriteFrame& first = animation.GetFrames().front();
    Sprite::SetTexture(first.Picture);
    if (!m_hasOwnPivot) Sprite::SetPivot(first.Pivot);
    MeasureFrames();
}

// The box round the frames is kept as one more layout, so that mirroring it needs no new measure.
void SpriteAnimator::MeasureFrames() {
    Rect all = Rect::Empty();  // from the pivot, +Y down
    for (const SpriteFrame& frame : m_animation.GetFrames()) {
        const auto [size, pivot] = GetLayoutOf(frame);
        all = all.Including(Rect::FromCorner({-pivot.X * size.X, -pivot.Y * size.Y}, size));
    }
    m_allFrames = {all.GetSize(), {-all.Min.X / all.GetSize().X, -all.Min.Y / all.GetSize().Y}};
}

void SpriteAnimator::Seek(double seconds) {
    if (std::isfinite(seconds)) m_startSeconds = GetScene().GetSeconds() - seconds;
}

int SpriteAnimator::GetFrameIndex() const { return static_cast<int>(m_animation.GetIndexAt(GetPlayedSeconds())); }

void SpriteAnimator::SetTexture(const Texture& texture) {
    m_isStopped = true;
    Sprite::SetTexture(texture);
}

const Texture& SpriteAnimator::GetTexture() const { return m_isStopped ? Sprite::GetTexture() : GetFrame().Picture; }

void SpriteAnimator::SetPivot(Vector2D pivot) {
    m_hasOwnPivot = true;
    Sprite::SetPivot(pivot);
    MeasureFrames();
}

Rect SpriteAnimator::GetBounds() const {
    return m_isStopped || GetSource() ? Sprite::GetBounds() : GetBox(m_allFrames);
}

Sprite::Layout SpriteAnimator::GetLayout() const {
    return m_isStopped || GetSource() ? Sprite::GetLayout() : GetLayoutOf(GetFrame());
}

Sprite::Layout SpriteAnimator::GetLayoutOf(const SpriteFrame& frame) const {
    return {frame.Picture.GetSize(), m_hasOwnPivot ? Sprite::GetPivot() : frame.Pivot};
}

double SpriteAnimator::GetPlayedSeconds() const { return GetScene().GetSeconds() - m_startSeconds; }

}  // namespace rostrum
