import { callHost } from './host/client';
void callHost('launch').then((launch) => (document.title = launch.home));
