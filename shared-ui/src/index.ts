export { FieldBanner } from './brand/field-banner';
export { Logo } from './brand/logo';
export { Avatar, type BadgedTeam, TeamBadge } from './brand/monogram';
export { Button, IconButton, IconLink, LinkButton } from './buttons/button';
export { PayButtons } from './buttons/pay-buttons';
export { useTicketForm } from './buttons/use-ticket-form';
export { Segmented } from './buttons/segmented';
export { FieldError } from './fields/field-frame';
export { SubmitButton, TextAreaField, TextField } from './fields/formik-fields';
export { Input, SearchField, Select } from './fields/plain-fields';
export { formatMoney } from './format/money';
export { fullName, type Named, shortName } from './format/names';
export {
  formatDate,
  formatDateRange,
  formatDateTime,
  formatDay,
  prepareDates,
} from './format/time';
export { Empty, Failed } from './states/empty';
export {
  type Fallbacks,
  type LazyComponent,
  lazyComponent,
  NOT_FETCHED,
} from './states/lazy-component';
export { QueryState } from './states/query-state';
export { Skeleton, Spinner } from './loading/spinner';
export { Badge, type Tone } from './surfaces/badge';
export { Modal } from './surfaces/modal';
export { Notice } from './surfaces/notice';
export { Panel } from './surfaces/panel';
export { Toasts } from './surfaces/toasts';
export { forgetLastKnown, keepLastKnown, LastKnown } from './loading/last-known';
