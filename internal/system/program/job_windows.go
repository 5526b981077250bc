package program

import (
	"os"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// os/exec closes the handle of a process's first thread, so ResumeThread cannot be used.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// A job is a job object. Its processes' children join it too, and closing it ends them all.
type job struct{ handle windows.Handle }

// accounts are JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, which x/sys lacks.
type accounts struct {
	userTicks, kernelTicks int64
	_                      [2]int64  // the times of this period
	_                      [4]uint32 // counts of page faults and processes
}

func newJob() (job, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return job{}, os.NewSyscallError("CreateJobObject", err)
	}
	j := job{handle}
	limits := &windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pinner runtime.Pinner
	defer pinner.Unpin()
	address, size := pin(&pinner, limits)
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation, address, size)
	if err != nil {
		j.close()
		return job{}, os.NewSyscallError("SetInformationJobObject", err)
	}
	return j, nil
}

// pin keeps a value from moving, as x/sys takes its address as a mere number.
func pin[T any](pinner *runtime.Pinner, value *T) (address uintptr, size uint32) {
	pinner.Pin(value)
	return uintptr(unsafe.Pointer(value)), uint32(unsafe.Sizeof(*value))
}

// run takes a suspended process in, and lets it go on.
func (j job) run(pid int) error {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(pid))
	if err != nil {
		return os.NewSyscallError("OpenProcess", err)
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(j.handle, process); err != nil {
		return os.NewSyscallError("AssignProcessToJobObject", err)
	}
	result, _, _ := resumeProcess.Call(uintptr(process))
	if status := windows.NTStatus(result); status != windows.STATUS_SUCCESS {
		return os.NewSyscallError(resumeProcess.Name, status)
	}
	return nil
}

// processorTime counts the processes that have ended too. It is 0 if the system will not say.
func (j job) processorTime() time.Duration {
	const tick = 100 * time.Nanosecond
	spent := &accounts{}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	address, size := pin(&pinner, spent)
	err := windows.QueryInformationJobObject(j.handle, windows.JobObjectBasicAccountingInformation, address, size, nil)
	if err != nil {
		return 0
	}
	return time.Duration(spent.userTicks+spent.kernelTicks) * tick
}

func (j job) end() error { return windows.TerminateJobObject(j.handle, 1) }

func (j job) close() { _ = windows.CloseHandle(j.handle) }
