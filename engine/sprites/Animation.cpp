#include <rostrum/sprites/Animation.h>

#include <algorithm>
#include <cmath>

#include "core/Fail.h"

namespace rostrum {
namespace {

std::vector<SpriteFrame> TimeEvenly(std::vector<Texture> pictures, double framesPerSecond) {
    if (pictures.empty() || !(framesPerSecond > 0) || !std::isfinite(framesPerSecond))
        Fail("Animation: {} frames at {} a second cannot be played; give at least one frame and a rate above 0",
             pictures.size(), framesPerSecond);
    std::vector<SpriteFrame> frames;
    frames.reserve(pictures.size());
    for (Texture& picture : pictures)
        frames.push_back(
            {.Picture = std::move(picture), .Seconds = 1 / framesPerSecond, .Number = static_cast<int>(frames.size())});
    return frames;
}

}  // namespace

Animation::Animation(std::vector<Texture> frames, double framesPerSecond, Playback playback)
    : Animation(TimeEvenly(std::move(frames), framesPerSecond), playback) {}

Animation::Animation(std::vector<SpriteFrame> frames, Playback playback) : m_playback(playback) {
    if (frames.empty()) Fail("Animation: there are no frames to play; give at least one");
    std::vector<double> ends;
    ends.reserve(frames.size());
    double end = 0;
    for (const SpriteFrame& frame : frames) {
        end += frame.Seconds;
        if (!(frame.Seconds > 0) || !std::isfinite(end))
            Fail("Animation: frame {} cannot show for {} seconds; give it a time above 0", ends.size(), frame.Seconds);
        ends.push_back(end);
    }
    m_shared = std::make_shared<const Shared>(Shared{std::move(frames), std::move(ends)});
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

Animation Animation::With(Playback playback) const {
    Animation other = *this;
    other.m_playback = playback;
    return other;
}

// A clock is a sum of frame times, and may come just short of the moment when a picture is due.
double Animation::GetTimeInRound(double seconds) const {
    if (!(seconds > 0) || !std::isfinite(seconds)) return 0;
    const double time = seconds + 1e-6 * GetSeconds() / static_cast<double>(GetFrames().size());
    return m_playback == Playback::Loop ? std::fmod(time, GetSeconds()) : time;
}

std::size_t Animation::GetIndexAt(double seconds) const {
    const std::vector<double>& ends = m_shared->Ends;
    return static_cast<std::size_t>(std::upper_bound(ends.begin(), ends.end() - 1, GetTimeInRound(seconds)) -
                                    ends.begin());
}

double Animation::GetStillSeconds(double seconds) const {
    const std::size_t index = GetIndexAt(seconds);
    const bool stays = index + 1 == GetFrames().size() && (index == 0 || m_playback == Playback::Once);
    return stays ? MM::Infinity : m_shared->Ends[index] - GetTimeInRound(seconds);
}

bool Animation::IsOverAt(double seconds) const { return GetTimeInRound(seconds) >= GetSeconds(); }

}  // namespace rostrum
