export { attributeStretches, type SessionWork } from './attribute.ts'
export { namedBranch } from './branches.ts'
export { findPullRequests, type PullRequestClue } from './pull-requests.ts'
export { cutStretches, type Stretch } from './stretches.ts'
