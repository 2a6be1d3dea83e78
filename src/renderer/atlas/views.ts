import './atlas.css';

export { AtlasTab } from './AtlasTab';
export { AnimationList } from './panels/AnimationList';
export { Inspector } from './panels/Inspector';
export { PointerStatus } from './panels/PointerStatus';
export { RegionList } from './panels/RegionList';
