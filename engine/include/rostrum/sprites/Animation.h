#pragma once

#include <rostrum/image/Texture.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rostrum {

/// One picture of a sprite sheet or an animation.
struct SpriteFrame {
    Texture Picture;       ///< Upright, and with any margin that a packer trimmed off.
    double Seconds = 0.1;  ///< How long it shows.
    /// What lies on the object's origin: (0, 0) is the top left corner, (1, 1) the bottom right.
    Vector2D Pivot = {0.5, 0.5};
    std::string Name = {};
    int Number = 0;  ///< Its place in its sheet, from 0.
};

enum class Playback : std::uint8_t {
    Loop,
    Once,  ///< Then it stays on the last frame.
};

/// Pictures to show in turn, of any sizes. A cheap, shared handle.
class Animation {
public:
    /// Throws an Error if there is no frame, or the rate is not a positive number.
    Animation(std::vector<Texture> frames, double framesPerSecond, Playback playback = Playback::Loop);
    /// Throws an Error if there is no frame, or one has a time that is not a positive number.
    explicit Animation(std::vector<SpriteFrame> frames, Playback playback = Playback::Loop);
    /// `count` cells of a sprite sheet, from the cell `first` to the right, and on along the rows below.
    /// Throws an Error if they are not all on the sheet.
    [[nodiscard]] static Animation FromSheet(const Image& sheet, Region first, int count, double framesPerSecond,
                                             Playback playback = Playback::Loop);

    /// The same frames, played in another way.
    [[nodiscard]] Animation With(Playback playback) const;
    [[nodiscard]] Playback GetPlayback() const { return m_playback; }

    /// In the order in which they play.
    [[nodiscard]] std::span<const SpriteFrame> GetFrames() const { return m_shared->Frames; }
    /// How long they take, once through.
    [[nodiscard]] double GetSeconds() const { return m_shared->Ends.back(); }
    /// Which of them shows at a time, from 0.
    [[nodiscard]] std::size_t GetIndexAt(double seconds) const;
    [[nodiscard]] const Texture& GetFrameAt(double seconds) const { return GetFrames()[GetIndexAt(seconds)].Picture; }
    /// The time from `seconds` until another frame shows. Infinity if none will.
    [[nodiscard]] double GetStillSeconds(double seconds) const;
    /// Never, if it loops.
    [[nodiscard]] bool IsOverAt(double seconds) const;

    /// True for copies of one handle that play in the same way.
    friend bool operator==(const Animation&, const Animation&) = default;

private:
    struct Shared {
        std::vector<SpriteFrame> Frames;
        std::vector<double> Ends;  ///< When each gives way.
    };

    [[nodiscard]] double GetTimeInRound(double seconds) const;

    std::shared_ptr<const Shared> m_shared;
    Playback m_playback;
};

}  // namespace rostrum
