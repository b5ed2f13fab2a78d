#include "files/sheets/ReadTags.h"

#include <algorithm>
#include <map>

#include "core/Words.h"

namespace rostrum::sheets {
namespace {

/// In all the animations of a sheet together. Tags that repeat could otherwise ask for any amount of memory.
constexpr std::int64_t MostPlayedFrames = 1 << 20;

// Aseprite counts each way of a ping-pong as one repeat, and does not show the frame at a turn twice:
//
//     frames 1 to 3, endless      1 2 3 2, and round again
//     the same, 3 repeats         1 2 3 2 1 2 3
Animation ReadAsepriteTag(const Entry& tag, std::span<const SpriteFrame> frames, std::int64_t& framesLeft) {
    const int last = static_cast<int>(frames.size()) - 1;
    const int from = tag.GetWhole("from", 0, last);
    const int count = tag.GetWhole("to", from, last) - from + 1;
    const int repeats = tag.Has("repeat") ? tag.GetWhole("repeat", 0, 65535) : 0;
    const std::string_view direction = tag.Has("direction") ? tag.GetText("direction") : "forward";
    const bool startsAtEnd = direction == "reverse" || direction == "pingpong_reverse";
    const bool turns = direction == "pingpong" || direction == "pingpong_reverse";
    if (!startsAtEnd && !turns && direction != "forward")
        tag.Reject("the direction is \"{:.40}\"; use forward, reverse, pingpong or pingpong_reverse", direction);

    const int period = turns ? std::max(2 * count - 2, 1) : count;
    std::int64_t length = period;
    if (repeats > 0) length = turns ? 1 + std::int64_t{repeats} * (count - 1) : std::int64_t{repeats} * count;
    framesLeft -= length;
    if (framesLeft < 0) tag.Reject("the tags play more than {} frames in all; repeat them less", MostPlayedFrames);

    std::vector<SpriteFrame> played;
    for (int i = 0; i < length; ++i) {
        const int step = i % period < count ? i % period : period - i % period;
        played.push_back(frames[from + (startsAtEnd ? count - 1 - step : step)]);
    }
    return Animation(std::move(played), repeats > 0 ? Playback::Once : Playback::Loop);
}

/// TexturePacker's, for PixiJS: each is a list of frames' names.
void ReadNamedLists(const Entry& root, std::span<const SpriteFrame> frames, std::vector<SpriteTag>& outTags) {
    std::map<std::string_view, const SpriteFrame*> byName;
    for (const SpriteFrame& frame : frames) byName.emplace(frame.Name, &frame);
    for (const JsonValue& list : root.GetItems("animations")) {
        std::vector<SpriteFrame> played;
        for (const JsonValue& name : list.Items) {
            const auto frame = byName.find(name.Text);
            if (frame == byName.end())
                root.Reject("animation \"{:.60}\" lists the frame \"{:.60}\", which is missing; export the sheet again",
                            list.Key, name.Text);
            played.push_back(*frame->second);
        }
        if (!played.empty()) outTags.push_back({list.Key, Animation(std::move(played))});
    }
}

/// "hero/walk_02.png" is frame 2 of "hero/walk". Nothing for a name that ends in no number.
std::optional<std::pair<std::string_view, std::uint64_t>> SplitNumberedName(std::string_view name) {
    constexpr std::string_view Digits = "0123456789";
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && name.find_first_of(Digits, dot) == std::string_view::npos)
        name = name.substr(0, dot);
    const std::string_view stem = name.substr(0, name.find_last_not_of(Digits) + 1);
    const std::optional<std::uint64_t> number = ToNumber<std::uint64_t>(name.substr(stem.size()));
    if (!number) return std::nullopt;
    return std::pair(stem.substr(0, stem.find_last_not_of(" /_-.") + 1), *number);
}

std::vector<SpriteTag> GroupByName(std::span<const SpriteFrame> frames) {
    std::map<std::string_view, std::multimap<std::uint64_t, const SpriteFrame*>> groups;
    for (const SpriteFrame& frame : frames)
        if (const auto parts = SplitNumberedName(frame.Name)) groups[parts->first].emplace(parts->second, &frame);

    std::vector<SpriteTag> tags;
    for (const auto& [name, numbered] : groups) {
        std::vector<SpriteFrame> played;
        for (const auto& [number, frame] : numbered) played.push_back(*frame);
        tags.push_back({std::string(name), Animation(std::move(played))});
    }
    return tags;
}

}  // namespace

std::vector<const JsonValue*> OrderFrames(std::span<const JsonValue> frames) {
    std::vector<const JsonValue*> ordered;
    bool isOneSeries = true;
    for (const JsonValue& frame : frames) {
        ordered.push_back(&frame);
        const auto parts = SplitNumberedName(frame.Key);
        isOneSeries = isOneSeries && parts && parts->first == SplitNumberedName(frames.front().Key)->first;
    }
    if (isOneSeries)
        std::ranges::stable_sort(ordered, {},
                                 [](const JsonValue* frame) { return SplitNumberedName(frame->Key)->second; });
    return ordered;
}

std::vector<SpriteTag> ReadTags(const SheetFile& file, std::span<const SpriteFrame> frames) {
    const Entry root(file, file.GetRoot(), "the sheet");
    std::vector<SpriteTag> tags;
    std::int64_t framesLeft = MostPlayedFrames;
    if (root.Has("meta")) {
        for (const JsonValue& value : root.GetObject("meta").GetItems("frameTags")) {
            const Entry tag(file, value, fmt::format("tag \"{:.60}\"", value.GetText("name")));
            tags.push_back({value.GetText("name"), ReadAsepriteTag(tag, frames, framesLeft)});
        }
    }
    ReadNamedLists(root, frames, tags);
    return tags.empty() ? GroupByName(frames) : tags;
}

}  // namespace rostrum::sheets
