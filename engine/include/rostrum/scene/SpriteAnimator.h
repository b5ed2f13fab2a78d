#pragma once

#include <rostrum/scene/Sprite.h>

namespace rostrum {

/// A sprite that plays an animation, each frame at its own size. The frame is read off the scene's clock when it is
/// drawn, so out of view it costs nothing.
class SpriteAnimator : public Sprite {
public:
    /// Each frame lies on its own pivot.
    explicit SpriteAnimator(const Animation& animation);
    /// All frames lie on this one, as they do after SetPivot.
    SpriteAnimator(const Animation& animation, Vector2D pivot);

    /// Starts it, unless it is playing now. So it may be called on every frame; one that has finished starts again.
    void Play(const Animation& animation);
    /// Jumps to a time within the present animation.
    void Seek(double seconds);
    [[nodiscard]] bool IsFinished() const { return m_isStopped || m_animation.IsOverAt(GetPlayedSeconds()); }

    /// The present frame's place in the animation, from 0. The frame itself has its number in the sheet.
    [[nodiscard]] int GetFrameIndex() const;
    [[nodiscard]] const SpriteFrame& GetFrame() const { return m_animation.GetFrames()[GetFrameIndex()]; }

    /// Stops the animation, and shows this until the next Play.
    void SetTexture(const Texture& texture) override;
    [[nodiscard]] const Texture& GetTexture() const override;
    void SetPivot(Vector2D pivot) override;
    [[nodiscard]] Vector2D GetPivot() const override { return GetLayout().Pivot; }
    /// The box round all the frames.
    [[nodiscard]] Rect GetBounds() const override;

protected:
    [[nodiscard]] Layout GetLayout() const override;

private:
    void Join() final { Seek(0); }
    void Begin(const Animation& animation);
    void MeasureFrames();
    [[nodiscard]] Layout GetLayoutOf(const SpriteFrame& frame) const;
    [[nodiscard]] double GetPlayedSeconds() const;

    Animation m_animation;
    double m_startSeconds = 0;
    Layout m_allFrames;
    bool m_hasOwnPivot = false;
    bool m_isStopped = false;
};

}  // namespace rostrum
