// The latest job of one kind. It lives outside its tab, so that it outlasts a visit to another.
import { Observable } from "../observable";
import type { Trouble } from "../protocol";
import { troubleOf } from "../troubles";
import { carryOut, type JobArgs, type JobName, type Progress, type Standing } from "./loop";

export interface JobState<Name extends JobName, About> extends Progress<Standing<Name>> {
  running?: boolean;
  /** Why it did not finish, if it did not. Being stopped is one reason. */
  trouble?: Trouble;
  /** What it was started on. */
  about?: About;
}

type Work<T> = (signal: AbortSignal, onProgress: (progress: Progress<T>) => void) => Promise<T>;

export class Job<Name extends JobName, About> {
  readonly state = new Observable<JobState<Name, About>>({});
  private current = new AbortController();

  /** Gives the state that it ended in; or nothing, if another was started meanwhile. */
  start<One extends Name>(name: One, args: JobArgs<One>, about: About) {
    return this.follow((signal, update) => carryOut(name, args, signal, update), about);
  }

  /** As `start`, for any work that ends in the same kind of standing. */
  async follow(work: Work<Standing<Name>>, about: About) {
    this.current.abort();
    const controller = new AbortController();
    this.current = controller;
    const isCurrent = () => this.current === controller;
    const update = (changes: JobState<Name, About>) => {
      if (isCurrent()) this.state.set({ ...this.state.value, ...changes });
    };
    this.state.set({ running: true, about });
    const ending = await work(controller.signal, update).then(
      (standing) => ({ standing }),
      (error) => ({ trouble: troubleOf(error) }),
    );
    update({ ...ending, running: false, downloaded: undefined, compiling: undefined });
    return isCurrent() ? this.state.value : undefined;
  }

  /** Show another state, and nothing more of a job that is under way. */
  replace(state: JobState<Name, About>): void {
    this.current.abort();
    this.current = new AbortController();
    this.state.set(state);
  }

  stop(): void {
    this.current.abort();
  }
}
