#pragma once

#include <rostrum/scene/Sprite.h>

#include <memory>
#include <vector>

namespace rostrum {

enum class Playback : std::uint8_t {
    Loop,
    Once,  ///< Then it stays on the last frame.
};

/// Pictures to show in turn. A cheap, shared handle.
class Animation {
public:
    /// Throws an Error if there is no frame, or the rate is not a positive number.
    Animation(std::vector<Texture> frames, double framesPerSecond, Playback playback = Playback::Loop);
    /// `count` cells of a sprite sheet, from the cell `first` to the right, and on along the rows below.
    /// Throws an Error if they are not all on the sheet.
    [[nodiscard]] static Animation FromSheet(const Image& sheet, Region first, int count, double framesPerSecond,
                                             Playback playback = Playback::Loop);

    [[nodiscard]] const Texture& GetFrameAt(double seconds) const;
    /// Never, if it loops.
    [[nodiscard]] bool IsOverAt(double seconds) const;

    /// True for copies of one handle.
    friend bool operator==(const Animation&, const Animation&) = default;

private:
    std::shared_ptr<const std::vector<Texture>> m_frames;
    double m_framesPerSecond;
    Playback m_playback;
};

/// A sprite that plays an animation, at the size of its first frame. The frame is read off the scene's clock when it
/// is drawn, so out of view it costs nothing.
class SpriteAnimator : public Sprite {
public:
    explicit SpriteAnimator(const Animation& animation, Vector2D pivot = {0.5, 0.5});

    /// Starts it, unless it is the present one. So it may be called on every frame.
    void Play(const Animation& animation);
    /// Jumps to a time within the present animation.
    void Seek(double seconds);
    [[nodiscard]] bool IsFinished() const { return m_animation.IsOverAt(GetPlayedSeconds()); }

    [[nodiscard]] const Texture& GetTexture() const override { return m_animation.GetFrameAt(GetPlayedSeconds()); }

private:
    void Join() final { Seek(0); }
    [[nodiscard]] double GetPlayedSeconds() const;

    Animation m_animation;
    double m_startSeconds = 0;
};

}  // namespace rostrum
