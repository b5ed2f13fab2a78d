// Reads maps while the frames go on. The world says anew in each frame what it wants most, so a map that the camera has
// passed by is never read:
//
//     Queue  ->  waiting  ->  one at a time, on a thread that ends when none is left  ->  done  ->  Collect
//
// Where no thread may be started, Queue itself reads for a part of a frame.
#pragma once

#include <future>
#include <mutex>

#include "tilemap/world/MapReading.h"

namespace rostrum {

class MapLoader {
public:
    MapLoader(MapSource source, const Parallelism& threads)
        : m_source(std::move(source)),
          m_executor(threads.GetExecutor()),
          m_renderers(m_executor->GetThreadCount() + 1) {}
    /// Waits for the map that is being read.
    ~MapLoader();
    MapLoader(const MapLoader&) = delete;
    MapLoader& operator=(const MapLoader&) = delete;

    /// Replaces the requests that are waiting. The last is read first.
    void Queue(std::vector<MapRequest> requests);
    [[nodiscard]] std::vector<MapReading> Collect();

    /// Reads on all threads, and waits.
    [[nodiscard]] std::vector<MapReading> ReadNow(std::span<const MapRequest> requests);
    [[nodiscard]] Executor& GetExecutor() const { return *m_executor; }

private:
    /// False if none was waiting.
    bool ReadNext();

    MapSource m_source;
    std::shared_ptr<Executor> m_executor;
    std::vector<std::optional<Renderer>> m_renderers;  ///< One for each of its threads, and the last for ReadNext.

    std::mutex m_mutex;  ///< Guards the next four.
    std::vector<MapRequest> m_waiting;
    std::optional<int> m_underway;
    std::vector<MapReading> m_done;
    bool m_isWorking = false;

    std::future<void> m_worker;
};

}  // namespace rostrum
