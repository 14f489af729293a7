//! The system calls that the driver uses and the games do not.

pub const DM_DELETE_DATABASE: u16 = 0xA042;
pub const DM_NUM_DATABASES: u16 = 0xA043;
pub const DM_GET_DATABASE: u16 = 0xA044;
pub const ERR_DISPLAY_FILE_LINE_MSG: u16 = 0xA084;
pub const SYS_RESET: u16 = 0xA08C;
pub const SYS_UI_APP_SWITCH: u16 = 0xA0A7;
pub const SYS_CUR_APP_DATABASE: u16 = 0xA0AC;
pub const SYS_FATAL_ALERT: u16 = 0xA0AD;
pub const SYS_SLEEP: u16 = 0xA0B2;
pub const SYS_SET_AUTO_OFF_TIME: u16 = 0xA0C0;
pub const TIM_SET_SECONDS: u16 = 0xA0F6;
pub const EVT_GET_PEN: u16 = 0xA11E;
pub const EVT_ENQUEUE_PEN_POINT: u16 = 0xA126;
pub const EVT_ENQUEUE_KEY: u16 = 0xA12D;
pub const EVT_WAKEUP: u16 = 0xA12F;
pub const PEN_GET_RAW_PEN: u16 = 0xA270;
pub const SYS_EV_GROUP_WAIT: u16 = 0xA2CB;
pub const EXG_DB_READ: u16 = 0xA342;
pub const EXG_DB_WRITE: u16 = 0xA343;
