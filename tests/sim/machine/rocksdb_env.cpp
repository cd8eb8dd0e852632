// The drive and the scheduler, as RocksDB wants them.

#include <fcntl.h>
#include <rocksdb/env.h>

#include <cerrno>
#include <list>
#include <system_error>

#include "tests/sim/machine/machine.h"

namespace baize::sim {
namespace {

using rocksdb::EnvOptions;
using rocksdb::Slice;
using rocksdb::Status;

Status status_of(int error, const std::string& path) {
  const std::string why = std::generic_category().message(error);
  if (error == ENOSPC) return Status::NoSpace(path, why);
  if (error == ENOENT) return Status::PathNotFound(path, why);
  return error == 0 ? Status::OK() : Status::IOError(path, why);
}

struct Opened {
  Drive& drive;
  Drive::Handle handle;

  Slice read(std::uint64_t offset, std::size_t size, char* scratch) const {
    return drive.with_files([&](const FileSystem& files) {
      const std::string& bytes = files.bytes(handle.inode);
      return Slice(scratch, offset < bytes.size() ? bytes.copy(scratch, size, offset) : 0);
    });
  }
  [[nodiscard]] Status sync() const { return status_of(drive.sync(handle), handle.path); }
};

class Sequential final : public rocksdb::SequentialFile {
 public:
  explicit Sequential(Opened file) : file_(std::move(file)) {}

  Status Read(std::size_t size, Slice* result, char* scratch) override {
    *result = file_.read(offset_, size, scratch);
    return Skip(result->size());
  }
  Status Skip(std::uint64_t size) override {
    offset_ += size;
    return Status::OK();
  }

 private:
  Opened file_;
  std::uint64_t offset_ = 0;
};

class RandomAccess final : public rocksdb::RandomAccessFile {
 public:
  explicit RandomAccess(Opened file) : file_(std::move(file)) {}

  Status Read(std::uint64_t offset, std::size_t size, Slice* result, char* scratch) const override {
    *result = file_.read(offset, size, scratch);
    return Status::OK();
  }

 private:
  Opened file_;
};

class Writable final : public rocksdb::WritableFile {
 public:
  explicit Writable(Opened file) : file_(std::move(file)) {}

  using WritableFile::Append;
  Status Append(const Slice& bytes) override {
    const int error = file_.drive.write(file_.handle, GetFileSize(), bytes.ToStringView());
    return status_of(error, file_.handle.path);
  }
  Status Truncate(std::uint64_t size) override {
    return status_of(file_.drive.resize(file_.handle, size), file_.handle.path);
  }
  std::uint64_t GetFileSize() override {
    return file_.drive.with_files(
        [&](const FileSystem& files) { return files.bytes(file_.handle.inode).size(); });
  }
  Status Sync() override { return file_.sync(); }
  Status Flush() override { return Status::OK(); }
  Status Close() override { return Status::OK(); }
  [[nodiscard]] bool IsSyncThreadSafe() const override { return true; }

 private:
  Opened file_;
};

class Folder final : public rocksdb::Directory {
 public:
  explicit Folder(Opened folder) : folder_(std::move(folder)) {}

  Status Fsync() override { return folder_.sync(); }
  Status Close() override { return Status::OK(); }

 private:
  Opened folder_;
};

/// A flush keeps its real thread, since its caller blocks until it is done. A compaction waits for
/// its turn like any other task.
class Env final : public rocksdb::EnvWrapper {
 public:
  explicit Env(Machine& machine)
      : EnvWrapper(Default()),
        drive_(machine.drive),
        compactor_(machine.scheduler, Thread::compactor) {}

  [[nodiscard]] const char* Name() const override { return "Simulated"; }

  Status NewSequentialFile(const std::string& path, std::unique_ptr<rocksdb::SequentialFile>* file,
                           const EnvOptions&) override {
    return open<Sequential>(path, O_RDONLY, *file);
  }
  Status NewRandomAccessFile(const std::string& path,
                             std::unique_ptr<rocksdb::RandomAccessFile>* file,
                             const EnvOptions&) override {
    return open<RandomAccess>(path, O_RDONLY, *file);
  }
  Status NewWritableFile(const std::string& path, std::unique_ptr<rocksdb::WritableFile>* file,
                         const EnvOptions&) override {
    return open<Writable>(path, O_CREAT | O_TRUNC, *file);
  }
  Status ReopenWritableFile(const std::string& path, std::unique_ptr<rocksdb::WritableFile>* file,
                            const EnvOptions&) override {
    return open<Writable>(path, O_CREAT, *file);
  }
  Status NewDirectory(const std::string& path,
                      std::unique_ptr<rocksdb::Directory>* folder) override {
    return open<Folder>(path, O_RDONLY, *folder);
  }

  Status FileExists(const std::string& path) override {
    return look(path, [](const FileSystem&, Drive::Inode) {}).ok() ? Status::OK()
                                                                   : Status::NotFound();
  }
  Status GetChildren(const std::string& path, std::vector<std::string>* names) override {
    const auto list = [&](const FileSystem& files, auto inode) { *names = files.names_in(inode); };
    return look(path, list).ok() ? Status::OK() : Status::NotFound();
  }
  Status GetChildrenFileAttributes(const std::string& path,
                                   std::vector<FileAttributes>* children) override {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): the wrapper's would ask the real disk.
    return rocksdb::Env::GetChildrenFileAttributes(path, children);
  }
  Status GetFileSize(const std::string& path, std::uint64_t* size) override {
    return look(path,
                [&](const FileSystem& files, auto inode) { *size = files.bytes(inode).size(); });
  }
  Status GetFileModificationTime(const std::string& path, std::uint64_t* time) override {
    return look(path, [&](const FileSystem&, auto) { *time = 0; });
  }
  Status IsDirectory(const std::string& path, bool* is_folder) override {
    return look(path,
                [&](const FileSystem& files, auto inode) { *is_folder = files.is_folder(inode); });
  }
  Status GetFreeSpace(const std::string& path, std::uint64_t* bytes) override {
    *bytes = drive_.free_bytes(path);
    return Status::OK();
  }
  Status NumFileLinks(const std::string&, std::uint64_t*) override {
    return Status::NotSupported();
  }

  Status CreateDir(const std::string& path) override {
    return status_of(drive_.make_folder(tidy_path(path)), path);
  }
  Status CreateDirIfMissing(const std::string& path) override {
    return FileExists(path).ok() ? Status::OK() : CreateDir(path);
  }
  Status DeleteFile(const std::string& path) override {
    return status_of(drive_.remove(tidy_path(path)), path);
  }
  Status DeleteDir(const std::string& path) override { return DeleteFile(path); }
  Status RenameFile(const std::string& from, const std::string& to) override {
    return status_of(drive_.rename(tidy_path(from), tidy_path(to)), to);
  }
  Status LinkFile(const std::string& from, const std::string& to) override {
    return status_of(drive_.link(tidy_path(from), tidy_path(to)), to);
  }

  Status LockFile(const std::string&, rocksdb::FileLock** lock) override {
    *lock = &lock_;
    return Status::OK();
  }
  Status UnlockFile(rocksdb::FileLock*) override { return Status::OK(); }

  void SleepForMicroseconds(int) override {}

  void Schedule(void (*run)(void*), void* job, Priority priority, void* owner,
                void (*cancel)(void*)) override {
    if (priority == HIGH) return EnvWrapper::Schedule(run, job, priority, owner, cancel);
    const std::scoped_lock lock(mutex_);
    compactions_.push_back({run, cancel, job, owner});
    compactor_.post({}, [this] { compact(); });
  }

  int UnSchedule(void* owner, Priority priority) override {
    if (priority == HIGH) return EnvWrapper::UnSchedule(owner, priority);
    if (priority != LOW) return 0;
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(compactions_.remove_if([&](const Compaction& compaction) {
      if (compaction.owner == owner && compaction.cancel) compaction.cancel(compaction.job);
      return compaction.owner == owner;
    }));
  }

 private:
  struct Compaction {
    void (*run)(void*);
    void (*cancel)(void*);
    void* job;
    void* owner;
  };

  template <class Kind, class Base>
  Status open(const std::string& path, int flags, std::unique_ptr<Base>& result) {
    Opened file{drive_};
    const int error = drive_.open(tidy_path(path), flags, file.handle);
    if (error == 0) result = std::make_unique<Kind>(std::move(file));
    return status_of(error, path);
  }

  template <class Look>
  Status look(const std::string& path, Look at) {
    return drive_.with_files([&](const FileSystem& files) {
      const auto inode = files.find(tidy_path(path));
      if (inode) at(files, *inode);
      return status_of(inode ? 0 : ENOENT, path);
    });
  }

  void compact() {
    std::unique_lock lock(mutex_);
    if (compactions_.empty()) return;
    const Compaction next = compactions_.front();
    compactions_.pop_front();
    lock.unlock();
    next.run(next.job);
  }

  Drive& drive_;
  rocksdb::FileLock lock_;
  std::mutex mutex_;
  std::list<Compaction> compactions_;
  Scheduler::Queue compactor_;
};

}  // namespace

std::unique_ptr<rocksdb::Env> rocksdb_on(Machine& machine) {
  return std::make_unique<Env>(machine);
}

}  // namespace baize::sim
