#include "files/tiled/Sources.h"

#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/File.h"
#include "files/tiled/LayerData.h"

namespace rostrum::tiled {
namespace {

constexpr std::int64_t MaxMapPixels = std::int64_t{1} << 30;
/// A template counts each time that it is used, since every use makes a copy.
constexpr std::size_t MaxReusedBytes = std::size_t{1} << 28;

std::optional<std::filesystem::path> FindImageFile(const Element& image) {
    const std::string_view source = image.GetText("source");
    if (source.empty() || source.starts_with("data:")) return std::nullopt;
    return ResolveReference(image.GetDocument().GetFile(), source);
}

}  // namespace

const std::filesystem::path& Sources::Identify(const std::filesystem::path& file) {
    const auto [entry, isNew] = m_identities.try_emplace(file.native());
    if (isNew) {
        std::error_code error;
        entry->second = m_options.ReadFile ? file.lexically_normal() : std::filesystem::canonical(file, error);
        if (error) entry->second = file;
        if (m_options.Files != nullptr) m_options.Files->push_back(file);
    }
    return entry->second;
}

std::string Sources::ReadBytes(const std::filesystem::path& file) {
    if (!m_options.ReadFile) return ReadWholeFile(file);
    const std::scoped_lock lock(m_reading);
    return m_options.ReadFile(file.lexically_normal());
}

Image Sources::ReadImageFile(const std::filesystem::path& file) {
    return DecodeImage(ReadBytes(file), ToUtf8(file), {.ApplyOrientation = false});
}

Element Sources::Open(const std::filesystem::path& file, const char* kind) {
    const std::filesystem::path& identity = Identify(file);
    auto document = m_documents.find(identity);
    if (document == m_documents.end()) {
        document = m_documents.try_emplace(identity, file, ReadBytes(file), kind).first;
    } else {
        m_reusedBytes += document->second.GetSize();
    }
    const Element root = document->second.GetRoot();
    if (root.GetName() != kind)
        root.Fail("this file holds a \"{0:.40}\", not a Tiled {1}; name a {1} in its place", root.GetName(), kind);
    return root;
}

Element Sources::Open(const Element& referrer, const char* key, const char* kind) {
    const std::filesystem::path file = ResolveReference(referrer.GetDocument().GetFile(), referrer.GetText(key));
    const Element root = referrer.Blame([&] { return Open(file, kind); });
    if (m_reusedBytes > MaxReusedBytes)
        referrer.Fail("the uses of templates and tilesets add up to more than {} bytes; use fewer", MaxReusedBytes);
    return root;
}

void Sources::DecodeAhead(std::span<const Element> images) {
    std::vector<decltype(m_decodedAhead)::iterator> jobs;
    for (const Element& image : images)
        if (const auto file = FindImageFile(image))
            if (const auto [job, isNew] = m_decodedAhead.try_emplace(Identify(*file)); isNew) jobs.push_back(job);
    if (jobs.size() < 2) return;
    std::atomic<std::int64_t> room = MaxMapPixels;
    m_options.Threads.GetExecutor()->ForEach(static_cast<int>(jobs.size()), [&](int index, int /*thread*/) {
        auto& [file, picture] = *jobs[index];
        try {
            if (room > 0) picture = ReadImageFile(file);
            room -= std::ssize(picture.GetPixels());
        } catch (const Error&) {
            room = 0;  // the map is broken, so the rest are not needed
        }
    });
}

std::shared_ptr<const Image> Sources::ReadPicture(const Element& image) {
    const std::optional<Color> key = image.GetColor("trans");
    const Pixel keyPixel = key ? key->WithAlpha(255).ToPixel() : 0;
    const auto finish = [&](Image picture) {
        CountPixels(image, std::ssize(picture.GetPixels()));
        if (key) std::ranges::replace(picture.GetPixels(), keyPixel, Pixel{0});
        return std::make_shared<const Image>(std::move(picture));
    };

    const std::optional<std::filesystem::path> file = FindImageFile(image);
    if (!file) {
        const std::string_view source = image.GetText("source");
        const std::string_view text =
            source.empty() ? image.GetChild("data").GetContent() : source.substr(source.find(',') + 1);
        if (text.empty()) return nullptr;
        const std::string bytes = DecodeBase64(text, image);
        return finish(
            image.Blame([&] { return DecodeImage(bytes, "the embedded image", {.ApplyOrientation = false}); }));
    }
    std::shared_ptr<const Image>& picture = m_pictures[{Identify(*file), keyPixel}];
    if (picture) return picture;
    Image decoded = std::exchange(m_decodedAhead[Identify(*file)], {});
    picture = finish(decoded.GetWidth() > 0 ? std::move(decoded) : image.Blame([&] { return ReadImageFile(*file); }));
    return picture;
}

void Sources::CountPixels(const Element& place, std::int64_t pixels) {
    m_pixels += pixels;
    if (m_pixels > MaxMapPixels)
        place.Fail("the map's images have more than {} pixels in all; use fewer or smaller ones", MaxMapPixels);
}

}  // namespace rostrum::tiled
