export { prepareAttribution, folderProjectFinder, type SessionWork } from './attribute.ts'
export { namedBranch, placeRequests } from './branches.ts'
export { findPullRequests, type PullRequestClue } from './pull-requests.ts'
export { cutStretches, type Stretch } from './stretches.ts'
