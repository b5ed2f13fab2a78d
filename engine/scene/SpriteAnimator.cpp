#include <rostrum/scene/Scene.h>
#include <rostrum/scene/SpriteAnimator.h>

#include <algorithm>
#include <cmath>

#include "core/Fail.h"

namespace rostrum {
namespace {

/// The clock is a sum of frame times, and may come just short of the moment when a picture is due.
double CountFramesPlayed(double seconds, double framesPerSecond) {
    const double frames = seconds * framesPerSecond;
    return frames > 0 && std::isfinite(frames) ? std::floor(frames + 1e-6) : 0;
}

}  // namespace

Animation::Animation(std::vector<Texture> frames, double framesPerSecond, Playback playback)
    : m_frames(std::make_shared<const std::vector<Texture>>(std::move(frames))),
      m_framesPerSecond(framesPerSecond),
      m_playback(playback) {
    if (m_frames->empty() || !(framesPerSecond > 0) || !std::isfinite(framesPerSecond))
        Fail("Animation: {} frames at {} a second cannot be played; give at least one frame and a rate above 0",
             m_frames->size(), framesPerSecond);
}

Animation Animation::FromSheet(const Image& sheet, Region first, int count, double framesPerSecond, Playback playback) {
    std::vector<Texture> frames;
    Region cell = first;
    for (int i = 0; i < count; ++i) {
        frames.emplace_back(sheet, cell);
        cell.X += cell.Width;
        if (cell.X + cell.Width > sheet.GetWidth())
            cell = {first.X % cell.Width, cell.Y + cell.Height, cell.Width, cell.Height};
    }
    return {std::move(frames), framesPerSecond, playback};
}

const Texture& Animation::GetFrameAt(double seconds) const {
    const double played = CountFramesPlayed(seconds, m_framesPerSecond), count = static_cast<double>(m_frames->size());
    const double frame = m_playback == Playback::Loop ? std::fmod(played, count) : std::min(played, count - 1);
    return (*m_frames)[static_cast<std::size_t>(frame)];
}

bool Animation::IsOverAt(double seconds) const {
    return m_playback == Playback::Once &&
           CountFramesPlayed(seconds, m_framesPerSecond) >= static_cast<double>(m_frames->size());
}

SpriteAnimator::SpriteAnimator(const Animation& animation, Vector2D pivot)
    : Sprite(animation.GetFrameAt(0), pivot), m_animation(animation) {}

void SpriteAnimator::Play(const Animation& animation) {
    if (animation == m_animation) return;
    m_animation = animation;
    SetTexture(animation.GetFrameAt(0));
    Seek(0);
}

void SpriteAnimator::Seek(double seconds) {
    if (std::isfinite(seconds)) m_startSeconds = GetScene().GetSeconds() - seconds;
}

double SpriteAnimator::GetPlayedSeconds() const { return GetScene().GetSeconds() - m_startSeconds; }

}  // namespace rostrum
