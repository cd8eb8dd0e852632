#pragma once

#include <rocksdb/env.h>
#include <rocksdb/file_system.h>

#include <atomic>
#include <memory>

namespace baize::testing {

/// The real disk, but for the syncs of write-ahead logs, which can be held up or made to fail.
class FaultyDisk {
 public:
  rocksdb::Env* env() { return env_.get(); }

  void hold() { held_ = true; }
  void release() {
    held_ = false;
    held_.notify_all();
  }
  /// Blocks until this many syncs have begun.
  void wait_for_syncs(int count) {
    for (int seen = syncs; seen < count; seen = syncs) syncs.wait(seen);
  }

  std::atomic<bool> failing = false;
  std::atomic<int> syncs = 0;

 private:
  class Journal final : public rocksdb::FSWritableFileOwnerWrapper {
   public:
    Journal(std::unique_ptr<FSWritableFile> file, FaultyDisk& disk)
        : FSWritableFileOwnerWrapper(std::move(file)), disk_(disk) {}

    rocksdb::IOStatus Sync(const rocksdb::IOOptions& options,
                           rocksdb::IODebugContext* debug) override {
      ++disk_.syncs;
      disk_.syncs.notify_all();
      disk_.held_.wait(true);
      return disk_.failing ? rocksdb::IOStatus::IOError("the disk failed")
                           : target()->Sync(options, debug);
    }

   private:
    FaultyDisk& disk_;
  };

  class Files final : public rocksdb::FileSystemWrapper {
   public:
    explicit Files(FaultyDisk& disk) : FileSystemWrapper(FileSystem::Default()), disk_(disk) {}

    [[nodiscard]] const char* Name() const override { return "FaultyDisk"; }

    rocksdb::IOStatus NewWritableFile(const std::string& name, const rocksdb::FileOptions& options,
                                      std::unique_ptr<rocksdb::FSWritableFile>* file,
                                      rocksdb::IODebugContext* debug) override {
      auto status = target()->NewWritableFile(name, options, file, debug);
      if (status.ok() && name.ends_with(".log"))
        *file = std::make_unique<Journal>(std::move(*file), disk_);
      return status;
    }

   private:
    FaultyDisk& disk_;
  };

  std::atomic<bool> held_ = false;
  std::unique_ptr<rocksdb::Env> env_ = rocksdb::NewCompositeEnv(std::make_shared<Files>(*this));
};

}  // namespace baize::testing
