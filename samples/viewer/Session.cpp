#include "Session.h"

#include <rostrum/core/Background.h>
#include <rostrum/tilemap/TileWorld.h>

#include "Overwrite.h"

namespace rostrum::viewer {

Session::Session(Options options, bool waits) : m_options(std::move(options)), m_waits(waits) {
    constexpr double moment = 0.15;
    Start(m_options);
    if (IsReady(moment)) Finish();
}

void Session::Start(Options options) {
    m_pendingFile = options.File;
    const Parallelism threads = m_waits ? Parallelism(1) : options.GetThreads();
    m_pending = StartInBackground(threads, [chosen = std::move(options)] { return OpenFile(chosen); });
}

// A reading that has no thread of its own counts as ready, and is done when its result is asked for.
bool Session::IsReady(double waitSeconds) const {
    return m_pending.valid() &&
           m_pending.wait_for(std::chrono::duration<double>(waitSeconds)) != std::future_status::timeout;
}

void Session::Finish() {
    if (m_pending.valid()) Accept(m_pending.get());
}

Session::News Session::Update() {
    if (IsReady()) Finish();
    if (m_dropped && !m_pending.valid()) {
        // The layers that the command line named, like its camera, were meant for another file.
        Options options = m_options;
        options.File = *std::exchange(m_dropped, std::nullopt);
        options.ForgetViewChoices();
        m_isReloading = false;
        Start(std::move(options));
        if (m_waits) Finish();
    }
    return std::exchange(m_news, {});
}

void Session::CheckOutputs(std::span<const std::filesystem::path> inputs) const {
    RefuseToOverwrite(m_options.Desktop.Screenshot, inputs);
    RefuseToOverwrite("-", inputs);
}

// A file that is damaged is most likely being saved, or about to be mended. One that is absent is work in progress.
bool Session::IsWorseThanShown(const Opening& opening) const {
    const auto isThere = [](const std::filesystem::path& file) {
        std::error_code missing;
        return exists(file, missing);
    };
    return !opening.Faults.empty() && m_faults.empty() && std::ranges::all_of(opening.Files, isThere);
}

void Session::Accept(Opening opening) {
    m_pendingFile.reset();
    CheckOutputs(opening.Files);
    const bool isFirst = !m_view;
    if (!opening.Shown && isFirst) throw Error(opening.Failure);
    if (!opening.Shown && !m_isReloading) {
        Complain(m_news.Refusal = opening.Failure);
        return;
    }
    m_complaints = {};
    if (m_isReloading && (!opening.Shown || IsWorseThanShown(opening))) {
        Complain(m_error = opening.Shown ? opening.Faults.front() : opening.Failure);
        m_watcher.Watch(opening.Files, opening.Began);
        return;
    }

    if (isFirst) ApplyLayerOptions(*opening.Shown, m_options);
    if (m_isReloading) opening.Shown->TakeOver(*m_view);
    if (!isFirst && !m_isReloading) m_options.ForgetViewChoices();
    m_options.File = opening.File;
    m_view = std::move(opening.Shown);
    m_watcher.Watch(opening.Files, opening.Began);
    m_error.clear();
    m_faults = std::move(opening.Faults);
    m_complaints.Warn(m_faults);
    m_complaints.Warn(opening.Warnings);
    m_mapsRead = 0;
    m_sharedFilesWatched = 0;
    m_news.IsOtherFile = !m_isReloading;
    m_news.HasChanged = true;
}

bool Session::FollowWorld() {
    const TileWorld* world = m_view->GetWorld();
    if (world == nullptr || std::exchange(m_mapsRead, world->GetReadCount()) == world->GetReadCount()) return false;
    const std::span<const std::filesystem::path> files = world->GetSharedFiles();
    const auto added = files.subspan(std::exchange(m_sharedFilesWatched, files.size()));
    CheckOutputs(added);
    m_watcher.Add(added);
    m_faults = world->GetFaults();
    m_complaints.Warn(m_faults);
    m_complaints.Warn(world->GetWarnings());
    return true;
}

bool Session::ReloadMaps(const std::set<std::filesystem::path>& changed) {
    TileWorld* world = m_view->GetWorld();
    if (world == nullptr || !m_error.empty()) return false;
    const auto hasChanged = [&](const std::filesystem::path& file) { return changed.contains(file); };
    if (std::ranges::any_of(world->GetSharedFiles(), hasChanged)) return false;

    std::set<std::filesystem::path> others = changed;
    for (int map = 0; map < std::ssize(world->GetMaps()); ++map) {
        const std::filesystem::path& file = world->GetMaps()[map].File;
        if (!hasChanged(file)) continue;
        world->Reload(map);
        others.erase(file);
    }
    return others.empty();
}

bool Session::Poll() {
    if (m_pending.valid() || m_dropped) return !m_pending.valid() || IsReady();
    const std::set<std::filesystem::path> changed = m_watcher.TakeChanges();
    if (changed.empty()) return false;
    if (ReloadMaps(changed)) return true;
    m_isReloading = true;
    Start(m_options);
    return IsReady();
}

}  // namespace rostrum::viewer
